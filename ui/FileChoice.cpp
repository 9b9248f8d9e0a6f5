#include "ui/FileChoice.h"

#include <QFileDialog>

namespace mayfly::ui {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                            const QString& filter, PathChosen then)
{
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent,
                     [then = std::move(then)](const QStringList& files) {
                         for (const QString& file : files)
                             then(toPath(file));
                     });
    return dialog;
}

} // namespace

void chooseFile(QWidget* parent, const QString& title, PathChosen then, const QString& filter)
{
    makeFileDialog(parent, title, QFileDialog::ExistingFile, filter, std::move(then))->open();
}

void chooseFiles(QWidget* parent, const QString& title, const PathChosen& thenEach)
{
    makeFileDialog(parent, title, QFileDialog::ExistingFiles, {}, thenEach)->open();
}

void chooseFolder(QWidget* parent, const QString& title, PathChosen then)
{
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::Directory, {}, std::move(then));
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void chooseNewFile(QWidget* parent, const QString& title, const QString& suggestedName, PathChosen then,
                   const QString& filter)
{
    QFileDialog* dialog = makeFileDialog(parent, title, QFileDialog::AnyFile, filter, std::move(then));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestedName);
    dialog->open();
}

Path toPath(const QString& text)
{
    return QFile::encodeName(text).toStdString();
}

} // namespace mayfly::ui
