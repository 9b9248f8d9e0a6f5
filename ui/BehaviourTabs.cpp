#include "ui/BehaviourTabs.h"

#include "base/Text.h"
#include "policy/Hosts.h"
#include "records/Attempts.h"
#include "ui/ArtifactBrowser.h"
#include "ui/BehaviourView.h"
#include "ui/NetworkView.h"

#include <QTabWidget>

namespace mayfly::ui {

BehaviourTabs::BehaviourTabs(Hub& hub, QTabWidget* tabs)
    : QObject(tabs)
    , m_tabs(tabs)
    , m_behaviour(new Lazy<BehaviourView>([this] { return makeBehaviour(); }))
    , m_network(new Lazy<NetworkView>([this] { return makeNetwork(); }))
    , m_dropped(new Lazy<ArtifactBrowser>([this] { return makeDropped(); }))
{
    for (QWidget* tab : std::initializer_list<QWidget*>{m_behaviour, m_network, m_dropped})
        tabs->addTab(tab, QString());
    m_draft->setToolTip(plainToolTip(tr("Opens an unsigned draft that allows what this run needed")));

    connect(filter, &QAction::triggered, this, [this] { m_behaviour->content().beginFiltering(); });
    connect(m_allow, &QAction::triggered, this, [this, &hub] {
        if (const Contact* contact = chosenContact())
            emit hub.exceptionWanted(m_feed.policy(), contact->host, contact->port);
    });
    connect(m_draft, &QAction::triggered, this,
            [this, &hub] { emit hub.fittedPolicyWanted(m_feed.dossier()->result.id); });
    connect(m_saveDropped, &QAction::triggered, this, [this] { m_dropped->content().save->trigger(); });
    connect(tabs, &QTabWidget::currentChanged, this, &BehaviourTabs::updateCommands);
    connect(&m_feed, &BehaviourFeed::changed, this, &BehaviourTabs::entitle);
    connect(&m_feed, &BehaviourFeed::replaced, this, [this] {
        if (ArtifactBrowser* browser = m_dropped->ifMade())
            fillDropped(*browser);
    });
    entitle();
}

bool BehaviourTabs::isCurrent() const
{
    return m_tabs->currentWidget() == m_behaviour || m_tabs->currentWidget() == m_network;
}

void BehaviourTabs::showBehaviour()
{
    m_tabs->setCurrentWidget(m_behaviour);
}

void BehaviourTabs::setOffered(bool offered)
{
    m_offered = offered;
    updateCommands();
}

BehaviourView* BehaviourTabs::makeBehaviour()
{
    auto* view = new BehaviourView(m_feed);
    connect(view, &BehaviourView::contactWanted, this, [this](int64_t number) {
        m_tabs->setCurrentWidget(m_network);
        m_network->content().choose(number);
    });
    return view;
}

NetworkView* BehaviourTabs::makeNetwork()
{
    auto* view = new NetworkView(m_feed, {m_allow, m_draft});
    connect(view, &NetworkView::choiceChanged, this, &BehaviourTabs::updateCommands);
    return view;
}

ArtifactBrowser* BehaviourTabs::makeDropped() const
{
    auto* browser = new ArtifactBrowser("droppedFiles", tr("Files that the tool dropped"));
    fillDropped(*browser);
    return browser;
}

void BehaviourTabs::fillDropped(ArtifactBrowser& browser) const
{
    const std::shared_ptr<const Dossier>& dossier = m_feed.dossier();
    if (!dossier)
        return browser.clear({});
    using enum BehaviourFeed::Standing;
    if (m_feed.standing() == Expired || m_feed.standing() == Withheld)
        return browser.clear(
            tr("The files' content is not kept here. The chain has their names and digests."));
    browser.present(dossier->result.droppedFiles, dossier->result.omittedDroppedFiles,
                    std::bind_front(&Dossier::stream, dossier));
}

void BehaviourTabs::entitle()
{
    const auto setTitle = [this](QWidget* tab, const QString& title, size_t count) {
        m_tabs->setTabText(m_tabs->indexOf(tab), count == 0 ? title : tr("%1 (%L2)").arg(title).arg(count));
    };
    const Behaviour& known = m_feed.behaviour();
    const RunResult* run = m_feed.dossier() ? &m_feed.dossier()->result : nullptr;
    const size_t dropped = run ? run->droppedFiles.size() + run->omittedDroppedFiles.size() : 0;
    // Before the titles, since Qt forgets here that a hidden bar needs laying out.
    m_tabs->setTabVisible(m_tabs->indexOf(m_dropped), dropped > 0);
    setTitle(m_behaviour, tr("Behaviour"), known.findings.size());
    setTitle(m_network, tr("Network"), known.traffic.contacts.size());
    setTitle(m_dropped, tr("Dropped"), dropped);
    m_tabs->setTabIcon(m_tabs->indexOf(m_behaviour),
                       known.findings.empty() ? QIcon() : labelOf(known.findings.front().severity).shape());
    updateCommands();
}

const Contact* BehaviourTabs::chosenContact() const
{
    const NetworkView* view = m_tabs->currentWidget() == m_network ? m_network->ifMade() : nullptr;
    return view ? view->chosen() : nullptr;
}

std::optional<QString> BehaviourTabs::whyNotAllow() const
{
    const Contact* contact = chosenContact();
    if (!contact || contact->decision == Decision::Allowed)
        return tr("Choose a connection that was denied or simulated");
    if (m_feed.policy().empty())
        return tr("This run's policy is not this home's to change");
    if (contact->port == 0)
        return tr("This name was never dialled, so there is no port to allow");
    if (!checkListable(contact->host) || usedUdp(*contact))
        return tr("No policy can allow this");
    const auto incriminates = [&](const Contact& other) {
        return m_feed.concernOf(other) == Concern::High && isSameHost(other.host, contact->host);
    };
    if (std::ranges::any_of(m_feed.behaviour().traffic.contacts, incriminates))
        return tr("A finding of high severity points to this host");
    return std::nullopt;
}

void BehaviourTabs::updateCommands()
{
    filter->setEnabled(m_offered && m_tabs->currentWidget() == m_behaviour);
    const std::optional<QString> objection = whyNotAllow();
    m_allow->setEnabled(m_offered && !objection);
    m_allow->setToolTip(plainToolTip(
        objection.value_or(tr("Opens an unsigned draft of the policy, with an exception for this host"))));
    m_draft->setEnabled(m_offered && m_feed.dossier() && !m_feed.policy().empty() &&
                        m_feed.standing() == BehaviourFeed::Standing::Recorded);
    m_saveDropped->setEnabled(m_offered && m_tabs->currentWidget() == m_dropped);
}

} // namespace mayfly::ui
