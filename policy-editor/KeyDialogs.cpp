#include "policy-editor/KeyDialogs.h"

#include "setup/Colleagues.h"
#include "ui/FormDialog.h"

#include <QCheckBox>
#include <QLineEdit>

namespace mayfly::editor {

using ui::FormDialog;

KeyDialogs::KeyDialogs(QWidget* parent, Home home)
    : QObject(parent)
    , m_parent(parent)
    , m_home(std::move(home))
{
}

void KeyDialogs::protect(const KeySummary& own)
{
    auto* dialog =
        new FormDialog(m_parent, "protectKeyForm",
                       own.hasPassphrase == true ? tr("Change the passphrase") : tr("Protect your key"),
                       tr("Signing a policy or trusting a key will need this passphrase. Running a tool will "
                          "not. Nobody can "
                          "reset it, or an agent could too, so keep it safe."),
                       tr("Protect"));
    const auto ownKey = askForOwnKey(dialog, own);
    const auto chosen = askForNewPassphrase(dialog, false);
    connect(dialog, &FormDialog::submitted, this, [=, this] {
        dialog->attempt(
            [home = m_home, unlock = ownKey(), passphrase = chosen()]() -> Status {
                const std::string text = TRY(passphrase).value();
                return protectOwnKey(home, TRY(unlock()), text);
            },
            [this](const Status&) {
                emit done(ui::Tone::Good, tr("Key protected"),
                          tr("A copy made before now still signs. If there may be one, rotate the key."));
            });
    });
    dialog->open();
}

void KeyDialogs::create(const KeySummary& own)
{
    auto* dialog =
        new FormDialog(m_parent, "createKeyForm", tr("Create a key"),
                       tr("You will sign with the new key from now on. The present one is retired: what it "
                          "has signed stays usable, and it can sign nothing new."),
                       tr("Create"));
    const auto ownKey = askForOwnKey(dialog, own);
    const auto chosen = askForNewPassphrase(dialog, true);
    connect(dialog, &FormDialog::submitted, this, [=, this] {
        dialog->attempt(
            [home = m_home, unlock = ownKey(), passphrase = chosen()]() -> Status {
                return adoptOwnKey(home, PrivateKey::generate(), TRY(passphrase), unlock);
            },
            [this](const Status&) {
                emit done(ui::Tone::Good, tr("Key created"),
                          tr("Colleagues who trust the old key need the new one's public half."));
            });
    });
    dialog->open();
}

void KeyDialogs::adopt(const Path& file, const std::string& pem, const KeySummary& own)
{
    auto* dialog = new FormDialog(
        m_parent, "importKeyForm", tr("Import a key"),
        tr("You will sign with the key in %1 from now on. Unless it is a copy of the present one, "
           "that is retired, and what it has signed stays usable.")
            .arg(ui::shown(file.filename().native())),
        tr("Import"));
    const auto ownKey = askForOwnKey(dialog, own);
    std::function<Result<Passphrase>()> chosen;
    if (PrivateKey::needsPassphrase(pem)) {
        chosen = [field = dialog->addSecret("filePassphrase", tr("The file's passphrase"))] {
            return field->text().toStdString();
        };
    } else {
        chosen = askForNewPassphrase(dialog, true);
    }
    connect(dialog, &FormDialog::submitted, this, [=, this] {
        dialog->attempt(
            [home = m_home, file, pem, unlock = ownKey(), passphrase = chosen()]() -> Status {
                const PrivateKey key =
                    TRY(PrivateKey::fromPem(pem, TRY(passphrase)).during(file.filename().native()));
                return adoptOwnKey(home, key, *passphrase, unlock);
            },
            [this](const Status&) {
                emit done(ui::Tone::Good, tr("Key imported"),
                          tr("The file that it came from is still there."));
            });
    });
    dialog->open();
}

void KeyDialogs::rotate(const KeySummary& own, bool offerRevoked)
{
    auto* dialog =
        new FormDialog(m_parent, "rotateKeyForm", tr("Rotate your key"),
                       tr("A new key replaces the present one, and signs your images and policies anew. Each "
                          "policy gets its next version, and nothing else in it changes."),
                       tr("Rotate"));
    const auto ownKey = askForOwnKey(dialog, own);
    const auto chosen = askForNewPassphrase(dialog, true);
    const QString reviewed = tr("Also sign what my revoked keys signed: I have reviewed it");
    auto* includingRevoked = ui::make<QCheckBox>("includingRevoked", reviewed, reviewed);
    dialog->addRow({}, includingRevoked);
    includingRevoked->setVisible(offerRevoked);
    connect(dialog, &FormDialog::submitted, this, [=, this] {
        dialog->attempt(
            [home = m_home, unlock = ownKey(), passphrase = chosen(),
             all = includingRevoked->isChecked()]() -> Result<Renewal> {
                const PrivateKey key = PrivateKey::generate();
                TRY(adoptOwnKey(home, key, TRY(passphrase), unlock));
                return signAnew(home, key, all);
            },
            [this](const Result<Renewal>& renewal) { announce(*renewal); });
    });
    dialog->open();
}

void KeyDialogs::announce(const Renewal& renewal)
{
    QString news =
        tr("Policies signed anew: %1. Images: %2.").arg(renewal.policies.size()).arg(renewal.images.size());
    if (!renewal.passedOver.empty())
        news += u' ' + tr("Not signed anew: %1.").arg(ui::worded(joinFirst(renewal.passedOver, 3)));
    emit done(renewal.passedOver.empty() ? ui::Tone::Good : ui::Tone::Caution, tr("Key rotated"), news);
}

void KeyDialogs::trust(const Path& file, const KeySummary& own)
{
    auto* dialog = new FormDialog(
        m_parent, "trustKeyForm", tr("Trust a colleague's key"),
        tr("Whatever policy or image the key in %1 signs can be imported and run here. Ask its "
           "owner for the fingerprint, by another way than the file came.")
            .arg(ui::shown(file.filename().native())),
        tr("Trust"));
    QLineEdit* fingerprint = dialog->addLine("toldFingerprint", tr("Fingerprint"));
    fingerprint->setFont(ui::fixedFont());
    QLineEdit* name = dialog->addLine("keyOwner", tr("Whose key it is"), ui::shown(file.stem().native()));
    const auto ownKey = askForOwnKey(dialog, own);
    connect(dialog, &FormDialog::submitted, this, [=, this] {
        dialog->attempt(
            [home = m_home, file, unlock = ownKey(), told = fingerprint->text().toStdString(),
             owner = name->text().toStdString()]() -> Status {
                return trustColleague(home, {TRY(readPublicKey(file)), told, owner}, unlock);
            },
            [this](const Status&) {
                emit done(ui::Tone::Good, tr("Key trusted"),
                          tr("You can import its owner's policies and images now."));
            });
    });
    dialog->open();
}

std::function<Unlock()> KeyDialogs::askForOwnKey(FormDialog* dialog, const KeySummary& own) const
{
    const QLineEdit* field =
        own.hasPassphrase == true ? dialog->addSecret("passphrase", tr("Your present passphrase")) : nullptr;
    return [field, home = m_home]() -> Unlock {
        return [home, typed = field ? Passphrase(field->text().toStdString()) : std::nullopt] {
            return openOwnKey(home, typed);
        };
    };
}

std::function<Result<Passphrase>()> KeyDialogs::askForNewPassphrase(FormDialog* dialog, bool optional)
{
    QLineEdit* first = dialog->addSecret("newPassphrase", tr("New passphrase"));
    QLineEdit* again = dialog->addSecret("newPassphraseAgain", tr("The same again"));
    if (optional) {
        const QString warning = tr("No passphrase: any program that runs as me may sign policies");
        auto* none = ui::make<QCheckBox>("noPassphrase", warning, warning);
        dialog->addRow({}, none);
        for (QLineEdit* field : {first, again})
            connect(none, &QCheckBox::toggled, field, &QWidget::setDisabled);
    }
    return [first, again]() -> Result<Passphrase> {
        if (!first->isEnabled())
            return std::nullopt;
        if (first->text() != again->text())
            return refuse("{}", tr("The two passphrases differ.").toStdString());
        TRY(checkNewPassphrase(first->text().toStdString()));
        return first->text().toStdString();
    };
}

} // namespace mayfly::editor
