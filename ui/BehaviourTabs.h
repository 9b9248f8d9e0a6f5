#pragma once

#include "ui/BehaviourFeed.h"
#include "ui/Controls.h"
#include "ui/Hub.h"
#include "ui/Lazy.h"

class QTabWidget;

namespace mayfly::ui {

class ArtifactBrowser;
class BehaviourView;
class NetworkView;

/// The Behaviour and Network tabs of a run, and one for dropped files if there are any. Their titles keep
/// count, and their widgets are made when they are first shown.
class BehaviourTabs : public QObject {
    Q_OBJECT

public:
    /// Adds them to `tabs`, which owns this.
    BehaviourTabs(Hub& hub, QTabWidget* tabs);

    [[nodiscard]] BehaviourFeed& feed() { return m_feed; }
    [[nodiscard]] QList<QAction*> commands() const { return {filter, m_allow, m_draft, m_saveDropped}; }
    /// Whether the current tab is Behaviour or Network.
    [[nodiscard]] bool isCurrent() const;

    /// Enabled only while the Behaviour tab is the current one.
    QAction* const filter =
        makeAction(this, "filterEvents", tr("Filter Events"), {QKeySequence(tr("Ctrl+Shift+F"))});

    void showBehaviour();
    /// Its commands are not, while the tabs are of a run that is no longer the one on screen.
    void setOffered(bool offered);

private:
    BehaviourView* makeBehaviour();
    NetworkView* makeNetwork();
    ArtifactBrowser* makeDropped() const;
    void fillDropped(ArtifactBrowser& browser) const;
    void entitle();
    void updateCommands();
    [[nodiscard]] const Contact* chosenContact() const;
    [[nodiscard]] std::optional<QString> whyNotAllow() const;

    QTabWidget* m_tabs;
    bool m_offered = true;
    BehaviourFeed m_feed;
    Lazy<BehaviourView>* m_behaviour;
    Lazy<NetworkView>* m_network;
    Lazy<ArtifactBrowser>* m_dropped;
    QAction* const m_allow = makeAction(this, "allowThis", tr("Allow This…"));
    QAction* const m_draft = makeAction(this, "draftFromRun", tr("Draft a Policy from This Run"));
    QAction* const m_saveDropped = makeAction(this, "saveDropped", tr("Save Dropped File…"));
};

} // namespace mayfly::ui
