#include "policy-editor/KeysTab.h"

#include "base/Json.h"
#include "policy-editor/Revoke.h"
#include "ui/FileChoice.h"
#include "ui/Placard.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QSplitter>
#include <QStackedWidget>
#include <QTreeWidget>

namespace mayfly::editor {
namespace {

enum KeysFace { Reading, Unreadable, Listed };

} // namespace

KeysTab::KeysTab(ui::Hub& hub)
    : m_hub(hub)
    , m_dialogs(this, hub.home())
    , m_body(new QStackedWidget)
    , m_list(ui::make<QTreeWidget>("keyList", tr("Keys")))
{
    setObjectName("keysTab");
    layOut();
    connectCommands();
    present({});
    m_body->setCurrentIndex(Reading);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &KeysTab::followSelection);
    connect(&hub, &ui::Hub::logGrew, this, &KeysTab::refresh);
    connect(&m_dialogs, &KeyDialogs::done, this,
            [this](ui::Tone tone, const QString& heading, const QString& text) {
                m_news->tell(tone, heading, text);
                refresh();
            });
}

ui::Page::Commands KeysTab::commands() const
{
    return {{m_protect, m_create, m_import, m_rotate}, {m_trust}, {m_export, m_copy, m_showRuns, m_revoke}};
}

void KeysTab::layOut()
{
    m_news->makeDismissible();
    m_trust->setIcon(ui::theme::icon("key"));
    m_protect->setIcon(ui::theme::icon("shield"));
    m_list->setHeaderLabels({tr("Whose"), tr("Standing"), tr("Fingerprint")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* tools = new QHBoxLayout;
    for (QAction* command : {m_protect, m_create, m_import, m_rotate})
        tools->addWidget(ui::buttonFor(command));
    tools->addStretch();
    tools->addWidget(ui::buttonFor(m_trust));

    auto* halves = ui::make<QSplitter>("keysSplitter", tr("Keys and details"));
    halves->setChildrenCollapsible(false);
    halves->addWidget(m_list);
    halves->addWidget(m_card);
    halves->setSizes({450, 650});
    m_hub.remember(halves);
    const QIcon icon = ui::theme::icon("key", ui::Colour::Muted);
    m_body->addWidget(new ui::Placard(icon, tr("Reading the keys"), {}));
    m_body->addWidget(new ui::Placard(icon, tr("No keys to show"),
                                      tr("They appear here once the problem above is mended.")));
    m_body->addWidget(halves);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 0);
    column->setSpacing(10);
    column->addLayout(tools);
    column->addWidget(m_warning);
    column->addWidget(m_news);
    column->addWidget(m_body, 1);
}

void KeysTab::connectCommands()
{
    const auto on = [this](QAction* command, auto work) {
        connect(command, &QAction::triggered, this, work);
    };
    on(m_protect, [this] { m_dialogs.protect(m_keys.front()); });
    on(m_create, [this] { m_dialogs.create(m_keys.front()); });
    on(m_import, [this] {
        ui::chooseFile(this, tr("Import a private key"), [this](const Path& file) { importKey(file); });
    });
    on(m_rotate, [this] {
        m_dialogs.rotate(m_keys.front(), std::ranges::any_of(m_keys, [](const KeySummary& key) {
                             return key.revoked && key.standing != Standing::Colleague &&
                                    !(key.policies.empty() && key.images.empty());
                         }));
    });
    on(m_trust, [this] {
        ui::chooseFile(this, tr("Choose a colleague's public key"),
                       [this, own = m_keys.front()](const Path& file) { m_dialogs.trust(file, own); });
    });
    on(m_export, [this] { exportKey(); });
    on(m_copy, [this] { QGuiApplication::clipboard()->setText(ui::shown(selected().fingerprint)); });
    on(m_showRuns, [this] { emit m_hub.searchWanted("signer:" + ui::shown(selected().fingerprint)); });
    on(m_revoke, [this] {
        const KeySummary& key = selected();
        if (key.standing == Standing::Own)
            return m_news->tell(ui::Tone::Caution, tr("This is the key that you sign with"),
                                tr("Rotate first, then revoke it."));
        m_news->hide();
        askAndRevoke(this, m_hub, Revocable::Key, key.fingerprint,
                     tr("the key %1… of %2").arg(ui::shown(key.fingerprint).left(10), ui::shown(key.name)));
    });
}

void KeysTab::refresh()
{
    // One survey at a time, however fast the log grows.
    m_stale = m_survey.isBusy();
    if (m_stale || !isVisible())
        return;
    m_survey.start([home = m_hub.home()] { return surveyKeys(home); },
                   [this](Result<std::vector<KeySummary>> keys) {
                       if (!keys)
                           m_warning->tell(tr("The keys cannot be read"), keys.error());
                       present(std::move(keys).value_or(std::vector<KeySummary>()));
                       if (m_stale)
                           refresh();
                   });
}

void KeysTab::present(std::vector<KeySummary> keys)
{
    for (const QList<QAction*>& group : commands()) {
        for (QAction* command : group)
            command->setEnabled(!keys.empty());
    }
    m_body->setCurrentIndex(keys.empty() ? Unreadable : Listed);
    if (json::encode(keys) != json::encode(m_keys)) {
        const std::string wanted = m_list->currentItem() ? selected().fingerprint : "";
        const QSignalBlocker whileRefilling(m_list);
        m_keys = std::move(keys);
        m_list->clear();
        for (const KeySummary& key : m_keys) {
            auto* row = new QTreeWidgetItem(m_list, {ui::shown(key.name).left(30), KeyCard::stateOf(key),
                                                     ui::shown(key.fingerprint).left(10) + u'…'});
            row->setIcon(1, KeyCard::shapeOf(key));
            row->setFont(2, ui::fixedFont());
            if (key.standing == Standing::Own || key.fingerprint == wanted)
                m_list->setCurrentItem(row);
        }
    }
    if (!m_keys.empty()) {
        warnAbout(m_keys.front());
        followSelection();
    }
}

void KeysTab::warnAbout(const KeySummary& own)
{
    m_protect->setText(own.hasPassphrase == true ? tr("Change &Passphrase…") : tr("&Protect Key…"));
    if (own.revoked)
        m_warning->tell(ui::Tone::Danger, tr("Your key is revoked"),
                        tr("Nothing that it signs can be used. Rotate it to sign again."));
    else if (!own.hasPassphrase)
        m_warning->tell(ui::Tone::Caution, tr("Your key's file is missing"),
                        tr("Tools still run, but nothing can be signed until you import a copy of it."));
    else if (!*own.hasPassphrase)
        m_warning->tell(
            ui::Tone::Caution, tr("Your key is not protected"),
            tr("Any program that runs as you, such as an AI agent with your shell, can read it, sign a "
               "looser "
               "policy and run under that. Protect the key with a passphrase that only you know."));
    else
        m_warning->hide();
}

void KeysTab::followSelection()
{
    m_card->present(selected());
    m_revoke->setEnabled(!selected().revoked);
}

void KeysTab::importKey(const Path& file)
{
    m_fileWork.start([file] { return readPrivateKey(file); },
                     [this, file](const Result<std::string>& pem) {
                         if (!pem)
                             m_news->tell(tr("Not imported"), pem.error());
                         else if (!m_keys.empty())
                             m_dialogs.adopt(file, *pem, m_keys.front());
                     });
}

void KeysTab::exportKey()
{
    ui::chooseNewFile(
        this, tr("Export the public key"), "mayfly-key.pub", [this, key = selected()](const Path& file) {
            m_fileWork.start([file, pem = key.publicKey] { return writeFile(file, pem); },
                             [this, key](const Status& written) {
                                 if (!written)
                                     return m_news->tell(tr("Not exported"), written.error());
                                 m_news->tell(ui::Tone::Good, tr("Public key exported"),
                                              tr("Tell the recipient its fingerprint by another way: %1")
                                                  .arg(ui::shown(key.fingerprint)));
                             });
        });
}

const KeySummary& KeysTab::selected() const
{
    return m_keys.at(std::max(m_list->indexOfTopLevelItem(m_list->currentItem()), 0));
}

} // namespace mayfly::editor
