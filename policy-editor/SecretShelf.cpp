#include "policy-editor/SecretShelf.h"

#include "ui/Facts.h"
#include "ui/FormDialog.h"
#include "ui/NoteList.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace mayfly::editor {

SecretShelf::SecretShelf(const Home& home)
    : m_secrets(home)
    , m_rows(new QVBoxLayout)
{
    setObjectName("secretShelf");
    m_problem->makeDismissible();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_problem);
    column->addLayout(m_rows);
    column->addWidget(ui::buttonFor(store), 0, Qt::AlignLeft);
    column->addWidget(ui::paragraph("help", tr("They belong to this home, and are no part of the draft."),
                                    ui::Emphasis::Muted));
    connect(store, &QAction::triggered, this, [this] { askToStore(""); });
}

void SecretShelf::setGrants(const std::vector<SecretGrant>& grants)
{
    std::set<std::string> granted;
    for (const SecretGrant& grant : grants) {
        if (checkName("", grant.secret))
            granted.insert(grant.secret);
    }
    if (std::exchange(m_granted, granted) != granted)
        present();
}

void SecretShelf::reload()
{
    m_reading.start([secrets = m_secrets] { return secrets.list(); },
                    [this](const Result<std::vector<StoredSecret>>& stored) {
                        if (!stored)
                            return m_problem->tell(tr("Not read"), stored.error());
                        m_stored = *stored;
                        present();
                    });
}

void SecretShelf::present()
{
    while (m_rows->count() > 0)
        delete m_rows->itemAt(0)->widget();
    std::set<std::string> lacking = m_granted;
    for (const StoredSecret& secret : m_stored) {
        m_rows->addWidget(rowFor(secret.name, &secret));
        lacking.erase(secret.name);
    }
    for (const std::string& name : lacking)
        m_rows->addWidget(rowFor(name, nullptr));
    // New widgets would otherwise be the last that Tab reaches in the whole window.
    QWidget* previous = findChild<QToolButton*>();
    for (QWidget* button : findChildren<QPushButton*>(QRegularExpression(R"(^secret\.)")))
        setTabOrder(std::exchange(previous, button), button);
}

QWidget* SecretShelf::rowFor(const std::string& name, const StoredSecret* stored)
{
    ui::Note note{ui::Note::Mark::Warning, ui::shown(name), tr("Not stored, so every run is refused.")};
    if (stored && stored->problem)
        note = {ui::Note::Mark::Problem, note.text, ui::worded(stored->problem->text())};
    else if (stored)
        note = {ui::Note::Mark::Can, note.text,
                (stored->place == SecretPlace::Keyring ? tr("In the desktop's keyring since %1")
                                                       : tr("In a file of mode 0600 since %1"))
                    .arg(ui::shownTime(stored->storedAt))};
    auto* words = new ui::NoteList(("secret." + name).c_str());
    words->setNotes({note});

    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(words, 1);
    const auto offer = [&](const char* part, const QString& text,
                           void (SecretShelf::*ask)(const std::string&)) {
        QPushButton* button = ui::plainButton(("secret." + name + part).c_str(), text);
        button->setAccessibleName(tr("%1: %2").arg(note.text, text));
        connect(button, &QPushButton::clicked, this, [this, ask, name] { (this->*ask)(name); });
        line->addWidget(button, 0, Qt::AlignTop);
    };
    offer(".store", stored ? tr("Replace…") : tr("Store…"), &SecretShelf::askToStore);
    if (stored)
        offer(".remove", tr("Remove…"), &SecretShelf::askToRemove);
    return row;
}

void SecretShelf::askToStore(const std::string& name)
{
    auto* dialog = new ui::FormDialog(
        this, "secretDialog", tr("Store a secret"),
        tr("It goes into the desktop's keyring or, if there is none, into a file that only you can read. It "
           "replaces any secret of that name, and is never shown again."),
        tr("Store"));
    QLineEdit* nameLine = dialog->addLine("secretName", tr("Name"), ui::shown(name));
    QLineEdit* valueLine = dialog->addSecret("secretValue", tr("Value"));
    if (!name.empty())
        valueLine->setFocus();
    connect(dialog, &ui::FormDialog::submitted, this, [this, dialog, nameLine, valueLine] {
        dialog->attempt([secrets = m_secrets, typedName = nameLine->text().trimmed().toStdString(),
                         value = valueLine->text().toStdString()] { return secrets.store(typedName, value); },
                        [this](const Result<StoredSecret>&) { reload(); });
    });
    dialog->open();
}

void SecretShelf::askToRemove(const std::string& name)
{
    ui::confirm(
        this, tr("Remove the secret %1?").arg(ui::shown(name)),
        tr("Its value cannot be brought back, and runs under a policy that grants it will be refused."),
        tr("Remove"), [this, name] {
            m_problem->hide();
            m_removal.start([secrets = m_secrets, name] { return secrets.remove(name); },
                            [this](const Status& removed) {
                                if (!removed)
                                    m_problem->tell(tr("Not removed"), removed.error());
                                reload();
                            });
        });
}

} // namespace mayfly::editor
