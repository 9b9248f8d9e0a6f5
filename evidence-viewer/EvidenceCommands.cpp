#include "evidence-viewer/AuditBar.h"
#include "evidence-viewer/BundleDesk.h"
#include "evidence-viewer/EvidencePage.h"
#include "evidence-viewer/FilterBar.h"
#include "evidence-viewer/Pivots.h"
#include "evidence-viewer/ReportDialog.h"
#include "evidence-viewer/RetentionDialog.h"
#include "evidence-viewer/RunList.h"
#include "evidence-viewer/SavedFilterMenu.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mayfly::viewer {

void EvidencePage::addRunCommands()
{
    using enum RunCommands::Group;
    using Needs = RunCommands::Needs;
    using Ids = const std::vector<std::string>&;
    const auto askForReport = [this](Ids ids, const std::string& filter) {
        (new ReportDialog(this, {.ids = ids, .read = reader(), .filter = filter, .damage = m_finder.damage()},
                          news()))
            ->open();
    };
    m_commands.add(Export, ui::makeAction(this, "reportOnSelection", tr("Report on the Selected Runs…")),
                   Needs::Runs, [askForReport](Ids ids) { askForReport(ids, {}); });
    m_commands.add(
        Export, ui::makeAction(this, "reportOnList", tr("Report on All Listed Runs…")), Needs::List,
        [this, askForReport](Ids ids) { askForReport(ids, m_list->table().runs().inquiry().filter); });
    m_commands.add(Export, ui::makeAction(this, "copyRunIds", tr("Copy Run Ids")), Needs::Runs,
                   [](Ids ids) { QGuiApplication::clipboard()->setText(ui::shownLines(join(ids, "\n"))); });
    m_commands.add(Keep, ui::makeAction(this, "holdRuns", tr("Put on &Hold…")), Needs::RunsOfStore,
                   [this](Ids ids) { RetentionDialog::askToChangeHolds(this, m_hub, ids, true); });
    m_commands.add(Keep, ui::makeAction(this, "releaseRuns", tr("Take off Hold…")), Needs::RunsOfStore,
                   [this](Ids ids) { RetentionDialog::askToChangeHolds(this, m_hub, ids, false); });
    m_commands.add(Keep, ui::makeAction(this, "setRetention", tr("Re&tention…")), Needs::Store,
                   [this](Ids) { (new RetentionDialog(this, m_hub))->open(); });
}

void EvidencePage::addBundleCommands()
{
    using enum RunCommands::Group;
    using Needs = RunCommands::Needs;
    using Ids = const std::vector<std::string>&;
    m_bundles = new BundleDesk(*this, m_hub);
    m_commands.add(Open, ui::makeAction(this, "openBundle", tr("Open &Bundle…"), QKeySequence::Open),
                   Needs::Nothing, [this](Ids) { m_bundles->chooseBundle(); });
    m_commands.add(Export, ui::makeAction(this, "exportBundle", tr("Export Bundle…"), QKeySequence::Save),
                   Needs::RunsOfStore, [this](Ids ids) { m_bundles->offerExport(ids); });
    m_commands.add(Export, ui::makeAction(this, "exportKeySet", tr("Export Public Keys…")), Needs::Store,
                   [this](Ids) { m_bundles->exportKeys(); });
    m_chooseKeys = ui::makeAction(this, "chooseBundleKeys", tr("Choose Keys…"));
    m_chooseKeys->setEnabled(false);
    m_shelfNews->addButton(m_chooseKeys);
    connect(m_chooseKeys, &QAction::triggered, m_bundles, &BundleDesk::chooseKeys);
}

void EvidencePage::openBundle(const Path& file)
{
    m_bundles->open(file);
}

void EvidencePage::addOwnCommands()
{
    connect(m_find, &QAction::triggered, this, [this] {
        m_filterBar->setFocus();
        m_filterBar->selectAll();
    });
    connect(m_clearFilter, &QAction::triggered, this, [this] {
        m_filterBar->text().isEmpty() ? m_closeDetails->trigger() : m_filterBar->setFilter({});
    });
    connect(m_reload, &QAction::triggered, this, &EvidencePage::reload);
    connect(m_closeDetails, &QAction::triggered, &m_list->table(), &QTableView::clearSelection);
    connect(m_closeShelf, &QAction::triggered, this, [this] { changeShelf(std::nullopt); });
    m_closeDetails->setEnabled(false);
    m_closeShelf->setEnabled(false);
}

ui::Page::Commands EvidencePage::commands() const
{
    using enum RunCommands::Group;
    return {{m_find, m_clearFilter, m_savedFilters->menuAction(), m_pivots->menuAction(), m_closeDetails,
             m_reload},
            m_dossier->commands(),
            m_auditBar->commands(),
            m_commands.actionsIn(Open) << m_chooseKeys << m_closeShelf,
            {m_exports->menuAction(), m_keeping->menuAction()}};
}

void EvidencePage::showContextMenu(const QPoint& where)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_pivots->actions());
    menu->addSeparator();
    menu->addActions(m_commands.actionsOnRuns());
    menu->popup(m_list->table().viewport()->mapToGlobal(where));
}

} // namespace mayfly::viewer
