#include "console/Workspace.h"

#include "bundle/Format.h"
#include "console/StatusLine.h"
#include "evidence-viewer/EvidencePage.h"
#include "mcp-inspector/ServersPage.h"
#include "monitor/MonitorPage.h"
#include "policy-editor/PoliciesPage.h"
#include "ui/RunComposer.h"
#include "ui/RunPage.h"
#include "ui/ScenariosPage.h"
#include "ui/SetupPage.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTime>

namespace mayfly {
namespace {

/// An interrupted set-up may have made the keys and no policy.
bool isSetUp(const Home& home)
{
    return checkInitialised(home) &&
           !listFolder(home.policies()).value_or(std::vector<std::string>()).empty();
}

} // namespace

Workspace::Workspace(Home home)
    : m_hub(std::move(home))
    , m_news(new ui::Banner("news"))
    , m_pages(new QStackedWidget)
    , m_runPage(new ui::RunPage(m_hub))
    , m_evidencePage(new viewer::EvidencePage(m_hub))
    , m_serversPage(new inspector::ServersPage(m_hub))
    , m_setupPage(new ui::SetupPage(m_hub))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 16, 4);
    column->setSpacing(6);
    column->addWidget(m_news);
    for (QWidget* banner : m_engineControls.banners())
        column->addWidget(banner);
    column->addWidget(m_pages, 1);
    auto* status = new StatusLine(m_hub, m_engineControls.emergencyStop());
    column->addWidget(status);
    auto* gallery = new ui::ScenariosPage;
    addPage(m_runPage);
    addPage(new monitor::MonitorPage(m_hub, m_engineControls));
    addPage(new editor::PoliciesPage(m_hub));
    addPage(m_evidencePage);
    addPage(gallery);
    addPage(m_serversPage);
    addPage(m_setupPage);

    m_news->makeDismissible();
    connect(&m_hub, &ui::Hub::engineLost, this,
            [this](const Error& error) { m_news->tell(tr("The engine is not answering"), error); });
    connect(&m_hub, &ui::Hub::engineBack, this, [this](bool isNew) {
        if (!isNew)
            return m_news->hide();
        m_news->tell(ui::Tone::Caution, tr("Reconnected"),
                     tr("A new engine took over at %1. The runs of the earlier one have ended, and their "
                        "cleanup has been checked.")
                         .arg(locale().toString(QTime::currentTime(), QLocale::ShortFormat)));
    });
    connect(m_setupPage, &ui::SetupPage::checking, this, &Workspace::checkSetUp);
    connect(status, &StatusLine::hostNotReady, this,
            [this](const Error& error) { report(tr("Cannot prepare a VM"), error); });
    connect(gallery, &ui::ScenariosPage::chosen, this, &Workspace::scenarioChosen);
    connect(m_setupPage, &ui::SetupPage::succeeded, this, [this] {
        if (!m_runPage->composer().hasTool()) {
            m_runPage->composer().offerSample();
            m_runPage->tell(ui::Tone::Good, tr("Mayfly is ready"),
                            tr("Here is a harmless sample. Choose Run to see it in a VM of its own."));
        }
        checkSetUp();
        emit placeWanted(Place::Run);
    });
    followWishes();
    checkSetUp();
}

Workspace::~Workspace()
{
    // They hold on to the hub, so they cannot wait for QWidget's destructor.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void Workspace::addPage(ui::Page* page)
{
    m_pages->addWidget(page);
    connect(page, &ui::Page::commandsChanged, this, &Workspace::commandsChanged);
}

void Workspace::followWishes()
{
    const auto leadsTo = [this](auto wish, Place place) {
        connect(&m_hub, wish, this, [this, place] { emit placeWanted(place); });
    };
    leadsTo(&ui::Hub::runPageWanted, Place::Run);
    leadsTo(&ui::Hub::trialWanted, Place::Run);
    leadsTo(&ui::Hub::replayWanted, Place::Run);
    leadsTo(&ui::Hub::monitorWanted, Place::Monitor);
    leadsTo(&ui::Hub::quarantineWanted, Place::Monitor);
    leadsTo(&ui::Hub::alertsWanted, Place::Monitor);
    leadsTo(&ui::Hub::policyWanted, Place::Policies);
    leadsTo(&ui::Hub::exceptionWanted, Place::Policies);
    leadsTo(&ui::Hub::fittedPolicyWanted, Place::Policies);
    leadsTo(&ui::Hub::evidenceWanted, Place::Evidence);
    leadsTo(&ui::Hub::searchWanted, Place::Evidence);
}

void Workspace::checkSetUp()
{
    m_setUpCheck.start([home = m_hub.home()] { return isSetUp(home); },
                       [this](bool ready) {
                           m_needsSetUp = !ready;
                           if (ready && !m_hub.status())
                               m_hub.watchEngine();
                           goTo(m_place);
                       });
}

void Workspace::goTo(Place place)
{
    m_place = place;
    // A bundle of evidence opens without a home.
    if (m_needsSetUp && place != Place::Evidence)
        m_pages->setCurrentWidget(m_setupPage);
    else
        m_pages->setCurrentIndex(static_cast<int>(place));
    emit commandsChanged();
}

void Workspace::open(const std::vector<Path>& paths)
{
    if (paths.size() == 1 && paths.front().extension() == bundle::extension) {
        m_evidencePage->openBundle(paths.front());
        return emit placeWanted(Place::Evidence);
    }
    if (currentPage() == m_serversPage)
        return m_serversPage->choose(paths);
    m_runPage->composer().choose(paths);
    emit placeWanted(Place::Run);
}

void Workspace::report(const QString& whatFailed, const Error& error)
{
    m_news->tell(whatFailed, error);
}

ui::Page* Workspace::currentPage() const
{
    return static_cast<ui::Page*>(m_pages->currentWidget());
}

QStringList Workspace::workInProgress() const
{
    QStringList sentences;
    for (const ui::Page* page : m_pages->findChildren<ui::Page*>(Qt::FindDirectChildrenOnly))
        sentences << page->workInProgress();
    sentences.removeAll(QString());
    return sentences;
}

} // namespace mayfly
