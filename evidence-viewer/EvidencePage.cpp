#include "evidence-viewer/EvidencePage.h"

#include "evidence-viewer/AuditBar.h"
#include "evidence-viewer/FilterBar.h"
#include "evidence-viewer/Pivots.h"
#include "evidence-viewer/RunList.h"
#include "evidence-viewer/SavedFilterMenu.h"

#include <QBoxLayout>
#include <QSplitter>

namespace mayfly::viewer {
namespace {

QToolButton* buttonWithMenu(const char* name, const char* icon, const QString& text, QMenu* menu)
{
    auto* button = ui::make<QToolButton>(name, text);
    button->setText(text);
    button->setIcon(ui::theme::icon(icon));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setProperty("framed", true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    return button;
}

} // namespace

EvidencePage::EvidencePage(ui::Hub& hub)
    : m_hub(hub)
    , m_find(ui::makeAction(this, "findRuns", tr("&Find"), QKeySequence::Find))
    , m_clearFilter(ui::makeAction(this, "clearFilter", tr("&Clear Filter"), {Qt::Key_Escape}))
    , m_reload(ui::makeAction(this, "reloadRuns", tr("Reload"), QKeySequence::Refresh))
    , m_closeDetails(ui::makeAction(this, "closeDetails", tr("Select None"), {QKeySequence("Ctrl+Shift+A")}))
    , m_closeShelf(ui::makeAction(this, "closeShelf", tr("Close Bundle")))
    , m_filterBar(new FilterBar)
    , m_savedFilters(new SavedFilterMenu(hub.home(), m_filterBar, this))
    , m_pivots(new Pivots(this))
    , m_list(new RunList(m_clearFilter))
    , m_dossier(new DossierView(hub))
    , m_auditBar(new AuditBar(hub))
    , m_finder(hub.home())
    , m_commands(m_list->table())
{
    setObjectName("evidencePage");
    addOwnCommands();
    addBundleCommands();
    addRunCommands();
    layOut();
    connectList();
    connectFinder();
    connect(&hub, &ui::Hub::evidenceWanted, this, &EvidencePage::showRun);
    connect(&hub, &ui::Hub::searchWanted, this, [this](const QString& filter) {
        if (m_shelf)
            changeShelf(std::nullopt);
        m_filterBar->setFilter(filter);
    });
}

void EvidencePage::layOut()
{
    m_exports->addActions(m_commands.actionsIn(RunCommands::Group::Export));
    m_keeping->addActions(m_commands.actionsIn(RunCommands::Group::Keep));
    for (QAction* action : m_commands.actionsIn(RunCommands::Group::Open))
        m_list->offerWhenEmpty(action);
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_filterBar, 1);
    bar->addWidget(buttonWithMenu("savedFiltersButton", "bookmark", tr("Saved"), m_savedFilters));
    bar->addWidget(buttonWithMenu("pivotsButton", "related", tr("Related"), m_pivots));
    bar->addWidget(buttonWithMenu("exportButton", "handover", tr("Export"), m_exports));
    bar->addWidget(ui::buttonFor(m_auditBar->commands().first()));

    m_mistake->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_mistake->setProperty("mistake", true);
    auto* status = new QHBoxLayout;
    status->addWidget(m_mistake, 1);
    status->addWidget(m_counts);

    auto* halves = ui::make<QSplitter>("evidenceHalves", tr("Runs and details"));
    halves->setChildrenCollapsible(false);
    halves->addWidget(m_list);
    halves->addWidget(m_dossier);
    halves->setStretchFactor(1, 1);
    halves->setSizes({m_list->minimumWidth(), 1});
    m_hub.remember(halves);
    m_dossier->hide();

    m_shelfNews->addButton(m_closeShelf);
    m_news->makeDismissible();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    for (QWidget* banner : std::initializer_list<QWidget*>{m_shelfNews, m_damage, m_auditBar, m_news})
        column->addWidget(banner);
    column->addLayout(bar);
    column->addLayout(status);
    column->addWidget(halves, 1);
}

void EvidencePage::connectList()
{
    const RunTableView* table = &m_list->table();
    connect(m_filterBar, &FilterBar::filterChanged, this, &EvidencePage::find);
    connect(m_filterBar, &FilterBar::mistakeChanged, m_mistake, &QLabel::setText);
    connect(m_pivots, &Pivots::filterChosen, m_filterBar, &FilterBar::setFilter);
    connect(m_list, &RunList::runPageWanted, &m_hub, &ui::Hub::runPageWanted);
    connect(&m_list->histogram(), &HistogramView::periodChosen, this, [this](const runs::Period& period) {
        m_filterBar->setFilter(QString::fromStdString(runs::withPeriod(m_filterBar->filter(), period)));
    });
    connect(table, &RunTableView::selectedRunsChanged, this, &EvidencePage::showSelection);
    connect(table, &QWidget::customContextMenuRequested, this, &EvidencePage::showContextMenu);
    connect(&table->runs(), &RunModel::dataChanged, this,
            [this, table] { m_pivots->startFrom(table->selectedRun()); });
    connect(&table->runs(), &RunModel::unverifiedSeen, this, [this](const runs::Listed& run) {
        if (!m_shelf && m_damage->isHidden())
            m_damage->tell(tr("A run is unverified"), Error{*run.unverified});
    });
    connect(&m_commands, &RunCommands::failed, this,
            [this](const Error& error) { m_news->tell(tr("Cannot read the selection"), error); });
    connect(m_savedFilters, &SavedFilterMenu::failed, this,
            [this](const Error& error) { m_news->tell(tr("Cannot use the saved filters"), error); });
}

void EvidencePage::connectFinder()
{
    connect(&m_hub, &ui::Hub::logGrew, this, [this] {
        if (isVisible())
            m_finder.update();
    });
    connect(&m_finder, &RunFinder::found, this, &EvidencePage::present);
    connect(&m_finder, &RunFinder::indexCheckChanged, this, &EvidencePage::showCounts);
    connect(&m_finder, &RunFinder::storeAbsent, this, [this] {
        m_list->showNoStore();
        setTotal(std::nullopt);
    });
    connect(&m_finder, &RunFinder::storeDamaged, this, [this](const Error& error) {
        m_damage->tell(
            tr("The evidence is damaged"),
            Error{error.message,
                  tr("These are the finished runs that can be read from the log itself.").toStdString()});
    });
    connect(&m_finder, &RunFinder::failed, this, [this](const Error& error) {
        m_damage->tell(tr("The evidence cannot be read"), error);
        m_list->showUnreadable();
        setTotal(std::nullopt);
    });
}

void EvidencePage::showEvent(QShowEvent*)
{
    m_savedFilters->reload();
    find();
}

void EvidencePage::hideEvent(QHideEvent*)
{
    m_finder.rest();
}

void EvidencePage::showShelf(Shelf shelf)
{
    m_shelfNews->tell(shelf.tone, shelf.heading, shelf.explanation);
    changeShelf(std::move(shelf));
}

void EvidencePage::changeShelf(std::optional<Shelf> shelf)
{
    m_shelf = std::move(shelf);
    m_shelfNews->setVisible(m_shelf.has_value());
    m_closeShelf->setEnabled(m_shelf.has_value());
    m_chooseKeys->setEnabled(m_shelf.has_value());
    m_list->table().clearSelection();
    m_dossier->setReader(m_shelf ? m_shelf->reader : DossierReader());
    m_finder.lookIn(m_shelf ? m_shelf->catalogue : nullptr);
    setTotal(std::nullopt);
    m_filterBar->setFilter({});
    reload();
}

DossierReader EvidencePage::reader() const
{
    if (m_shelf)
        return m_shelf->reader;
    return [home = m_hub.home()](const std::string& id, const std::stop_token& stop) {
        return readDossier(home, id, stop);
    };
}

void EvidencePage::reload()
{
    m_damage->hide();
    m_finder.startOver();
    find();
}

void EvidencePage::find()
{
    if (isVisible())
        m_finder.find(m_filterBar->filter());
}

void EvidencePage::present(const Inquiry& inquiry, const runs::Hits& hits)
{
    m_filterBar->setCatalogue(inquiry.catalogue);
    m_list->present(inquiry, hits);
    setTotal(hits.total);
    if (m_wantedRun)
        selectWantedRun();
}

void EvidencePage::setTotal(std::optional<int64_t> total)
{
    m_total = total;
    m_commands.setShowsStore(total && !m_shelf);
    m_savedFilters->allowSaving(total && !m_shelf);
    for (QAction* action : m_auditBar->commands())
        action->setVisible(!m_shelf);
    showCounts();
}

void EvidencePage::showCounts()
{
    const auto selected = std::ssize(m_list->table().selectedKeys());
    QStringList parts{tr("%L1 of %L2 runs").arg(m_list->table().runs().rowCount()).arg(m_total.value_or(0))};
    if (selected > 1)
        parts << tr("%L1 selected").arg(selected);
    if (m_finder.indexCheck() == RunFinder::IndexCheck::UnderWay)
        parts.prepend(tr("Checking that the index hides nothing…"));
    else if (m_finder.indexCheck() == RunFinder::IndexCheck::Passed)
        parts.prepend(tr("Index checked against the log"));
    m_counts->setText(m_total.value_or(0) > 0 ? parts.join("  ·  ") : QString());
}

void EvidencePage::showSelection()
{
    const size_t selected = m_list->table().selectedKeys().size();
    const bool hasDetails = selected == 1 || selected == 2;
    m_wantedRun.reset();
    m_locating.abandon();
    m_naming.abandon();
    m_closeDetails->setEnabled(selected > 0);
    m_pivots->startFrom(m_list->table().selectedRun());
    showCounts();
    m_dossier->setVisible(hasDetails);
    if (!hasDetails)
        return m_dossier->showNothing();
    m_commands.withSelectedIds(m_naming, [this](const std::vector<std::string>& ids) {
        ids.size() == 1 ? m_dossier->showRun(ids[0]) : m_dossier->showRuns(ids[1], ids[0]);
    });
}

void EvidencePage::showRun(const std::string& id)
{
    if (m_shelf)
        changeShelf(std::nullopt);
    m_wantedRun = id;
    find();
}

void EvidencePage::selectWantedRun()
{
    m_locating.start([catalogue = m_list->table().runs().inquiry().catalogue,
                      id = *m_wantedRun] { return catalogue->keyOf(id); },
                     [this](std::optional<int64_t> key) {
                         if (key && m_list->table().selectRun(*key)) {
                             m_wantedRun.reset();
                             m_list->table().setFocus();
                         } else if (key && !m_filterBar->filter().empty()) {
                             m_filterBar->setFilter({});
                         } else if (key) {
                             m_finder.update();
                         } else {
                             m_news->tell(ui::Tone::Caution, tr("No such run"),
                                          tr("The evidence has no run %1.").arg(ui::shown(*m_wantedRun)));
                             m_wantedRun.reset();
                         }
                     });
}

} // namespace mayfly::viewer
