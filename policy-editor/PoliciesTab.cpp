#include "policy-editor/PoliciesTab.h"

#include "policy-editor/Revoke.h"
#include "policy/Starters.h"
#include "ui/FileChoice.h"
#include "ui/Placard.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace mayfly::editor {

PoliciesTab::PoliciesTab(ui::Hub& hub)
    : m_hub(hub)
    , m_drafts(Drafts::folderOf(hub.home()))
    , m_views(new QStackedWidget)
    , m_loading(new ui::Placard(ui::theme::icon("shield", ui::Colour::Muted), tr("Reading the policies…"),
                                tr("Each one's signature is checked as it is read.")))
    , m_empty(new ui::Placard(ui::theme::icon("shield", ui::Colour::Muted), tr("No policies to show"),
                              tr("Nothing runs without one. Start a new draft, or import a signed policy.")))
    , m_signed(
          new SignedPolicyView({ui::buttonFor(m_showRuns), ui::buttonFor(m_revoke), ui::buttonFor(m_export),
                                ui::buttonFor(m_duplicate), ui::primaryButtonFor(m_edit)}))
    , m_editor(new DraftEditor(hub, m_stock))
{
    setObjectName("policiesTab");
    layOut();
    connectCommands();
    connect(m_list, &PolicyList::chosen, this, [this](const PolicyList::Choice& choice) {
        m_choice = choice;
        m_news->hide();
        present();
    });
    connect(&m_drafts, &Drafts::changed, this, [this] { m_list->fill(m_drafts, m_stock, m_choice); });
    connect(&m_drafts, &Drafts::saved, this, [this](const Status& status) {
        status ? m_unsaved->hide() : m_unsaved->tell(tr("The draft is not saved"), status.error());
    });
    connect(&hub, &ui::Hub::logGrew, this, &PoliciesTab::reload);
    connect(&hub, &ui::Hub::policyWanted, this, [this](const std::string& name) {
        m_news->hide();
        choose({false, name});
        reload();
    });
    connect(&hub, &ui::Hub::exceptionWanted, this,
            [this](const std::string& policy, const std::string& host, int64_t port) {
                onceRead([this, policy, host, port] { draftException(policy, host, port); });
            });
    connect(&hub, &ui::Hub::fittedPolicyWanted, this,
            [this](const std::string& runId) { onceRead([this, runId] { draftFittedTo(runId); }); });
    present();
}

void PoliciesTab::layOut()
{
    auto* buttons = new QHBoxLayout;
    for (QAction* action : {m_new, m_import}) {
        QToolButton* button = ui::buttonFor(action);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    auto* sidePanel = new QWidget;
    sidePanel->setFixedWidth(fontMetrics().averageCharWidth() * 33);
    auto* side = new QVBoxLayout(sidePanel);
    side->setContentsMargins({});
    side->addLayout(buttons);
    side->addWidget(m_list);
    for (QWidget* view : std::initializer_list<QWidget*>{m_loading, m_empty, m_signed, m_editor})
        m_views->addWidget(view);
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(sidePanel);
    row->addWidget(m_views, 1);

    m_news->makeDismissible();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 0);
    column->addWidget(m_news);
    column->addWidget(m_unsaved);
    column->addLayout(row, 1);
}

void PoliciesTab::connectCommands()
{
    const auto on = [this](QAction* action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(m_new, [this] { startNamed(m_stock.blankPolicy(), "new-policy"); });
    on(m_edit, &PoliciesTab::editChosen);
    on(m_duplicate,
       [this] { startNamed(chosenPolicy()->policy.value(), m_choice.id.substr(0, 55) + "-copy"); });
    on(m_signed->restore, [this] {
        if (const Policy* version = m_signed->chosenVersion())
            startNextVersion(*version);
    });
    on(m_signed->draftUpdate,
       [this] { startNextVersion(laterEditionsOf(chosenPolicy()->policy.value()).back()); });
    on(m_import, [this] {
        ui::chooseFile(
            this, tr("Import a policy"), [this](const Path& file) { importFile(file); },
            tr("Policies (*.jws *.json);;All files (*)"));
    });
    on(m_export, &PoliciesTab::exportChosen);
    on(m_revoke,
       [this] { askAndRevoke(this, m_hub, Revocable::Policy, m_choice.id, ui::shown(m_choice.id)); });
    on(m_showRuns, [this] { emit m_hub.searchWanted("policy:" + ui::shown(m_choice.id)); });
    on(m_editor->discard, &PoliciesTab::discardDraft);
    on(m_editor->tryOut, &PoliciesTab::tryDraft);
    on(m_editor->sign, &PoliciesTab::signDraft);
}

ui::Page::Commands PoliciesTab::commands() const
{
    return {{m_new, m_edit, m_duplicate, m_signed->restore, m_signed->draftUpdate},
            {m_editor->undo, m_editor->redo, m_editor->nextProblem, m_editor->storeSecret()},
            {m_editor->tryOut, m_editor->sign, m_editor->discard},
            {m_import, m_export, m_revoke, m_showRuns}};
}

QString PoliciesTab::workInProgress() const
{
    return m_drafts.lastSaveFailed() ? tr("The latest changes to a draft policy could not be saved.")
                                     : QString();
}

void PoliciesTab::showEvent(QShowEvent*)
{
    reload();
}

void PoliciesTab::reload()
{
    // A busy log must not keep the answer from ever arriving.
    m_stale = true;
    if (!isVisible() || m_reading.isBusy())
        return;
    m_stale = false;
    m_reading.start(
        [home = m_hub.home(), first = !m_loaded] {
            return std::pair(PolicyStock::read(home),
                             first ? Drafts::read(Drafts::folderOf(home)) : Drafts::Found());
        },
        [this](auto answer) {
            auto& [stock, drafts] = answer;
            if (!drafts.texts.empty())
                m_drafts.restore(drafts.texts);
            if (!drafts.problems.empty())
                m_news->tell(tr("Some drafts cannot be read"), Error{joinFirst(drafts.problems, 5)});
            if (!stock)
                m_news->tell(tr("The policies cannot be read"), stock.error());
            takeStock(stock.value_or(m_stock));
            if (m_onceRead)
                std::exchange(m_onceRead, {})();
            if (m_stale)
                reload();
        });
}

void PoliciesTab::takeStock(PolicyStock stock)
{
    const bool missing = !m_choice.isDraft && !stock.find(m_choice.id);
    if (std::exchange(m_loaded, true) && !missing && json::encode(stock) == json::encode(m_stock))
        return;
    m_stock = std::move(stock);
    if (m_stock.damage)
        m_news->tell(tr("Earlier versions cannot be shown"), *m_stock.damage);
    m_editor->takeStock();
    choose(missing && !m_stale ? insteadOf(m_choice.id) : m_choice);
}

PolicyList::Choice PoliciesTab::insteadOf(const std::string& name)
{
    if (const Draft* draft = m_drafts.named(name))
        return {true, draft->id()};
    if (m_stock.policies.empty())
        return m_choice;
    m_news->tell(ui::Tone::Caution, tr("Not installed"),
                 tr("This home has no policy named %1.").arg(ui::shown(name)));
    return {false, m_stock.policies.front().status.name};
}

void PoliciesTab::choose(const PolicyList::Choice& choice)
{
    m_choice = choice;
    m_list->fill(m_drafts, m_stock, m_choice);
    present();
}

const InstalledPolicy* PoliciesTab::chosenPolicy() const
{
    return m_choice.isDraft ? nullptr : m_stock.find(m_choice.id);
}

void PoliciesTab::present()
{
    Draft* draft = m_choice.isDraft ? m_drafts.find(m_choice.id) : nullptr;
    const InstalledPolicy* installed = chosenPolicy();
    m_editor->setDraft(draft);
    if (installed)
        m_signed->present(*installed, m_stock.history);
    m_views->setCurrentWidget(draft                                  ? static_cast<QWidget*>(m_editor)
                              : installed                            ? m_signed
                              : m_loaded && m_stock.policies.empty() ? m_empty
                                                                     : m_loading);

    const bool verified = installed && installed->policy;
    for (QAction* action : {m_new, m_import})
        action->setEnabled(m_loaded);
    for (QAction* action : {m_edit, m_duplicate})
        action->setEnabled(verified);
    for (QAction* action : {m_revoke, m_showRuns})
        action->setEnabled(installed != nullptr);
    m_signed->restore->setEnabled(installed && m_signed->chosenVersion());
    m_signed->draftUpdate->setEnabled(verified && !laterEditionsOf(*installed->policy).empty());
    m_export->setEnabled(verified || draft);
}

} // namespace mayfly::editor
