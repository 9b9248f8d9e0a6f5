#include "ui/RunOptions.h"

#include "ui/FileChoice.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace mayfly::ui {
namespace {

std::optional<std::string> unlessEmpty(const QLineEdit* field)
{
    return field->text().isEmpty() ? std::nullopt : std::optional(field->text().toStdString());
}

} // namespace

RunOptions::RunOptions()
    : m_inputList(make<QListWidget>("inputs", tr("Inputs")))
    , m_environment(make<QPlainTextEdit>("environment", tr("Environment variables")))
    , m_entry(make<QLineEdit>("entry", tr("File to run in a folder or archive")))
    , m_password(make<QLineEdit>("archivePassword", tr("Password of the archive")))
    , m_layer(make<QLineEdit>("withLayer", tr("Prepared package to import from")))
{
    m_inputList->setTextElideMode(Qt::ElideMiddle);
    m_inputList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_environment->setPlaceholderText(tr("NAME=value, one on each line"));
    m_environment->setFont(fixedFont());
    m_environment->setTabChangesFocus(true);
    m_entry->setPlaceholderText(tr("Found by itself"));
    m_password->setPlaceholderText(tr("“infected” is tried"));
    m_layer->setPlaceholderText(tr("None"));
    m_password->setEchoMode(QLineEdit::PasswordEchoOnEdit);
    for (QWidget* box : std::initializer_list<QWidget*>{m_inputList, m_environment}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        box->setProperty("boxed", true);
    }
    // A file dropped anywhere on the window is for the window to take.
    for (QWidget* field : std::initializer_list<QWidget*>{m_environment, m_entry, m_password, m_layer})
        field->setAcceptDrops(false);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->addWidget(captionFor(m_inputList, tr("Inputs, in /workspace/input")), 0, 0);
    grid->addWidget(m_inputList, 1, 0, 2, 1);
    grid->addLayout(makeInputButtons(), 3, 0);
    grid->addWidget(captionFor(m_environment, tr("Environment variables")), 0, 1);
    grid->addWidget(m_environment, 1, 1, 3, 1);
    grid->addWidget(captionFor(m_entry, tr("File or command to run")), 0, 2);
    grid->addWidget(m_entry, 1, 2);
    grid->addWidget(captionFor(m_layer, tr("With prepared package")), 0, 3);
    grid->addWidget(m_layer, 1, 3);
    grid->addWidget(captionFor(m_password, tr("Archive password")), 2, 2);
    grid->addWidget(m_password, 3, 2);
    grid->setRowMinimumHeight(2, 2 * fontMetrics().height());
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    const auto add = [this](const Path& path) { addInput(path); };
    connect(addInputFiles, &QAction::triggered, this,
            [this, add] { chooseFiles(this, tr("Add Inputs"), add); });
    connect(addInputFolder, &QAction::triggered, this,
            [this, add] { chooseFolder(this, tr("Add a Folder as an Input"), add); });
    connect(removeInput, &QAction::triggered, this, [this] {
        m_inputs.erase(m_inputs.begin() + m_inputList->currentRow());
        delete m_inputList->currentItem();
        emit changed();
    });
    connect(m_inputList, &QListWidget::currentRowChanged, this,
            [this](int row) { removeInput->setEnabled(row >= 0); });
    connect(m_environment, &QPlainTextEdit::textChanged, this, &RunOptions::changed);
    connect(m_layer, &QLineEdit::textChanged, this, &RunOptions::changed);
    removeInput->setEnabled(false);
}

QLayout* RunOptions::makeInputButtons()
{
    addInputFiles->setIconText(tr("Add Files…"));
    addInputFolder->setIconText(tr("Folder…"));
    removeInput->setIconText(tr("Remove"));
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QAction* action : {addInputFiles, addInputFolder, removeInput})
        row->addWidget(buttonFor(action));
    row->addStretch();
    return row;
}

void RunOptions::addInput(const Path& path)
{
    if (contains(m_inputs, path))
        return;
    m_inputs.push_back(path);
    auto* item = new QListWidgetItem(shown(path.native()), m_inputList);
    item->setToolTip(plainToolTip(item->text()));
    m_inputList->setCurrentItem(item);
    emit changed();
}

void RunOptions::forgetTool()
{
    m_entry->clear();
    m_password->clear();
}

void RunOptions::clear()
{
    m_inputs.clear();
    m_inputList->clear();
    m_environment->clear();
    m_layer->clear();
    emit changed();
}

QStringList RunOptions::assignments() const
{
    return m_environment->toPlainText().split(u'\n').filter(QRegularExpression(R"(\S)"));
}

Status RunOptions::applyTo(RunOrder& order) const
{
    order.inputs = m_inputs;
    order.request.layer = unlessEmpty(m_layer);
    if (!order.snippet) {
        order.request.entry = unlessEmpty(m_entry);
        order.request.archivePassword = unlessEmpty(m_password);
    }
    for (const QString& line : assignments()) {
        const qsizetype equals = line.indexOf(u'=');
        if (equals < 0)
            return refuse("the environment's line \"{}\" is not of the form NAME=value",
                          line.left(80).toStdString());
        const std::string name = line.left(equals).trimmed().toStdString();
        if (!order.request.environment.emplace(name, line.mid(equals + 1).toStdString()).second)
            return refuse("the environment sets {} twice", name);
    }
    return order.request.validate();
}

QString RunOptions::summary() const
{
    QStringList parts;
    if (!m_inputs.empty())
        parts << tr("Inputs: %1").arg(m_inputs.size());
    if (const qsizetype count = assignments().size(); count > 0)
        parts << tr("Variables: %1").arg(count);
    if (!m_layer->text().isEmpty())
        parts << tr("With a prepared package");
    return parts.join(" · ");
}

} // namespace mayfly::ui
