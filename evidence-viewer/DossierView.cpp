#include "evidence-viewer/DossierView.h"

#include "base/Account.h"
#include "dossier/Conduct.h"
#include "evidence-viewer/ChainTab.h"
#include "evidence-viewer/ComparisonView.h"
#include "evidence-viewer/DossierHeading.h"
#include "evidence-viewer/DossierTabs.h"
#include "evidence-viewer/ExchangeTab.h"
#include "evidence-viewer/OutputTab.h"
#include "evidence/SearchSyntax.h"
#include "ui/FormDialog.h"

#include <QPlainTextEdit>
#include <QStackedLayout>

namespace mayfly::viewer {

struct DossierView::Reading {
    std::vector<SharedDossier> runs;
    std::vector<Contrast> contrasts;
    Result<behaviour::Difference> difference;
};

DossierView::DossierView(ui::Hub& hub)
    : m_hub(hub)
    , m_pages(new QStackedLayout(this))
    , m_heading(new DossierHeading("dossierHeading"))
    , m_tabs(ui::make<QTabWidget>("dossierTabs", tr("Sides of the run")))
    , m_headings{new DossierHeading("leftHeading"), new DossierHeading("rightHeading")}
    , m_comparison(new ComparisonView)
{
    setObjectName("dossier");
    m_verifyAgain->setIconText(tr("Verify Again"));
    // In the order of how many runs they show.
    for (QWidget* page : {makeNotice(), makeSingle(), makeDouble()})
        m_pages->addWidget(page);
    m_slow.setSingleShot(true);
    m_slow.setInterval(150ms);
    connect(&m_slow, &QTimer::timeout, this, [this] { m_pages->setCurrentIndex(0); });
    connect(m_addNote, &QAction::triggered, this, &DossierView::askForNote);
    connect(m_replay, &QAction::triggered, this, [this] { emit m_hub.replayWanted(m_ids.at(0)); });
    connect(m_verifyAgain, &QAction::triggered, this, &DossierView::read);
    connect(&m_hub, &ui::Hub::logGrew, this, &DossierView::readIfLogged);
    read();
}

QWidget* DossierView::makeNotice()
{
    m_notice->setAlignment(Qt::AlignCenter);
    m_problem->addButton(m_verifyAgain);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(m_problem);
    column->addWidget(m_notice, 1);
    return page;
}

QWidget* DossierView::makeSingle()
{
    auto* artifacts = new FilesTab(LinkKind::Artifact);
    auto* payload = new FilesTab(LinkKind::KeptFile);
    m_fileCommands = artifacts->commands() + payload->commands();
    const std::initializer_list<std::pair<DossierTab*, QString>> tabs{
        {new SummaryTab, tr("Summary")},
        {new TimelineTab, tr("Timeline")},
        {new ResourcesTab, tr("Resources")},
        {new OutputTab, tr("Output")},
        {m_exchange = new ExchangeTab, tr("MCP Exchange")},
        {artifacts, tr("Artifacts")},
        {payload, tr("Tool")},
        {new PolicyTab, tr("Policy")},
        {new CleanupTab, tr("Cleanup")},
        {new ChainTab, tr("Chain")}};
    for (const auto& [tab, title] : tabs) {
        if (m_tabs->addTab(tab, title) == 0)
            m_behaviour = new ui::BehaviourTabs(m_hub, m_tabs);
        connect(tab, &DossierTab::pivotWanted, this,
                [this](const std::string& field, const std::string& value) {
                    emit m_hub.searchWanted(QString::fromStdString(runs::condition(field, value)));
                });
    }
    for (QAction* action : {m_addNote, m_replay, m_verifyAgain})
        m_heading->addButton(action);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_heading);
    column->addWidget(m_tabs, 1);
    return page;
}

QWidget* DossierView::makeDouble()
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    for (const int side : {0, 1}) {
        grid->addWidget(m_headings.at(side), 0, side, Qt::AlignTop);
        grid->setColumnStretch(side, 1);
    }
    grid->addWidget(m_comparison, 1, 0, 1, 2);
    grid->setRowStretch(1, 1);
    return page;
}

QList<QAction*> DossierView::commands() const
{
    return QList{m_addNote, m_replay, m_verifyAgain} + m_behaviour->commands() + m_fileCommands;
}

void DossierView::setReader(DossierReader reader)
{
    m_reader = std::move(reader);
    showNothing();
}

void DossierView::open(std::vector<std::string> ids)
{
    if (std::exchange(m_ids, std::move(ids)) != m_ids)
        read();
}

void DossierView::read()
{
    m_shown.clear();
    enableCommands();
    m_looking.abandon();
    m_problem->hide();
    m_notice->setText(m_ids.empty() ? tr("Select a run to verify and read it, or two to compare them.")
                                    : tr("Verifying…"));
    if (m_ids.empty()) {
        m_reading.abandon();
        return m_pages->setCurrentIndex(0);
    }
    m_slow.start();
    m_reading.start(
        [reader = m_reader, home = m_hub.home(), ids = m_ids](const ui::Task::Link& link) -> Result<Reading> {
            Reading reading;
            for (const std::string& id : ids)
                reading.runs.push_back(std::make_shared<Dossier>(
                    TRY(reader ? reader(id, link.stopToken()) : readDossier(home, id, link.stopToken()))));
            if (ids.size() == 2) {
                reading.contrasts = RunComparison::of(*reading.runs[0], *reading.runs[1]);
                reading.difference = compareBehaviour(*reading.runs[0], *reading.runs[1]);
            }
            return reading;
        },
        [this](Result<Reading> reading) { present(std::move(reading)); });
}

void DossierView::present(Result<Reading> reading)
{
    m_slow.stop();
    m_notice->clear();
    if (reading)
        m_shown = std::move(reading->runs);
    else
        m_problem->tell(tr("Cannot be read"), reading.error());

    if (m_shown.size() == 1) {
        m_heading->present(*m_shown[0]);
        // Before the titles change, since Qt forgets here that a hidden bar needs laying out.
        m_tabs->setTabVisible(m_tabs->indexOf(m_exchange), m_shown[0]->result.exchangeSha256.has_value());
        m_behaviour->feed().present(m_shown[0], !m_reader);
        for (DossierTab* tab : m_tabs->findChildren<DossierTab*>())
            tab->setDossier(m_shown[0]);
    } else if (m_shown.size() == 2) {
        for (const size_t side : {0, 1})
            m_headings.at(side)->present(*m_shown[side]);
        m_comparison->present({m_shown[0], m_shown[1]}, std::move(reading->contrasts),
                              std::move(reading->difference));
    }
    m_pages->setCurrentIndex(static_cast<int>(m_shown.size()));
    enableCommands();
    // The log may have grown while it was being read.
    readIfLogged();
}

void DossierView::showEvent(QShowEvent*)
{
    readIfLogged();
}

void DossierView::readIfLogged()
{
    if (!isVisible() || m_reader || m_shown.empty())
        return;
    const auto hasGrown = [](const SharedDossier& run) {
        const auto filing = run->source->filingOf(run->result.id);
        return filing && std::ssize(filing->entries) !=
                             std::ranges::count(run->chain, LinkKind::LogEntry, &ChainLink::kind);
    };
    m_looking.start([hasGrown, runs = m_shown] { return std::ranges::any_of(runs, hasGrown); },
                    [this](bool grown) {
                        if (grown)
                            read();
                    });
}

void DossierView::enableCommands()
{
    const bool ownRun = m_shown.size() == 1 && !m_reader;
    m_behaviour->setOffered(m_shown.size() == 1);
    m_addNote->setEnabled(ownRun);
    m_replay->setEnabled(ownRun && m_shown[0]->verified());
    m_verifyAgain->setEnabled(!m_ids.empty());
}

void DossierView::askForNote()
{
    auto* dialog = new ui::FormDialog(this, "noteDialog", tr("Add a Note"),
                                      tr("It becomes an entry of the log, made by %1. It can never be "
                                         "changed or removed, and goes into every "
                                         "bundle of this run.")
                                          .arg(ui::shown(accountName())),
                                      tr("Add to the Log"));
    auto* text = ui::make<QPlainTextEdit>("noteText", tr("The note"));
    text->setTabChangesFocus(true);
    dialog->addRow({}, text);
    connect(dialog, &ui::FormDialog::submitted, this, [this, dialog, text, id = m_ids.at(0)] {
        const api::AddNote note{id, text->toPlainText().toStdString()};
        dialog->attempt([engine = m_hub.engine(), note] { return engine.call(note); },
                        [this](const Status&) { readIfLogged(); });
    });
    dialog->open();
}

} // namespace mayfly::viewer
