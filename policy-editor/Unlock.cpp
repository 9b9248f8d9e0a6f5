#include "policy-editor/Unlock.h"

#include "ui/FormDialog.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace mayfly::editor {
namespace {

class Unlocking : public QObject {
    Q_DECLARE_TR_FUNCTIONS(mayfly::editor::Unlocking)

public:
    Unlocking(QWidget* parent, Home home, QString purpose, std::function<void(const PrivateKey&)> then)
        : QObject(parent)
        , m_home(std::move(home))
        , m_purpose(std::move(purpose))
        , m_then(std::move(then))
    {
        m_job.start(
            [home = m_home]() -> Result<std::optional<PrivateKey>> {
                if (TRY(ownKeyIsProtected(home)))
                    return std::nullopt;
                return TRY(openOwnKey(home));
            },
            [this, parent](const Result<std::optional<PrivateKey>>& plain) {
                deleteLater();
                if (plain && *plain)
                    return m_then(**plain);
                ui::FormDialog* dialog = ask(parent);
                if (!plain)
                    dialog->complain(plain.error());
            });
    }

private:
    ui::FormDialog* ask(QWidget* parent) const
    {
        auto* dialog =
            new ui::FormDialog(parent, "unlock", tr("Unlock the authoring key"), m_purpose, tr("Unlock"));
        QLineEdit* passphrase = dialog->addSecret("passphrase", tr("Passphrase"));
        connect(dialog, &ui::FormDialog::submitted, [dialog, passphrase, home = m_home, then = m_then] {
            passphrase->selectAll();
            dialog->attempt(
                [home, typed = passphrase->text().toStdString()] { return openOwnKey(home, typed); },
                [then](const Result<PrivateKey>& key) { then(*key); });
        });
        dialog->open();
        return dialog;
    }

    Home m_home;
    QString m_purpose;
    std::function<void(const PrivateKey&)> m_then;
    ui::Job m_job;
};

} // namespace

void withAuthoringKey(QWidget* parent, const Home& home, const QString& purpose,
                      std::function<void(const PrivateKey&)> then)
{
    new Unlocking(parent, home, purpose, std::move(then));
}

} // namespace mayfly::editor
