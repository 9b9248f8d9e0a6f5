#pragma once

#include "mcp-inspector/AgentCalls.h"
#include "mcp-inspector/CallView.h"
#include "ui/PolicyPicker.h"

#include <QSplitter>

class QComboBox;
class QStackedWidget;
class QTreeView;

namespace mayfly::inspector {

/// The configuration that gives an agent a server through Mayfly, and the calls that agents then make. It
/// asks the engine only while it is on screen.
class AgentsTab : public QSplitter {
    Q_OBJECT

public:
    explicit AgentsTab(ui::Hub& hub);

    [[nodiscard]] QList<QList<QAction*>> commands() const;
    /// The server that is open, if one is.
    void offer(std::optional<ui::RunOrder> server);

protected:
    void showEvent(QShowEvent*) override;
    void hideEvent(QHideEvent*) override;

private:
    QWidget* makeConfiguration();
    void writeSnippet();
    void look();
    void showChoice();

    ui::Hub& m_hub;
    std::optional<ui::RunOrder> m_server;
    QAction* const m_copy = ui::makeAction(this, "copySnippet", tr("Copy Con&figuration"));
    QComboBox* m_service;
    ui::PolicyPicker* m_policies;
    QPlainTextEdit* m_snippet;
    QLabel* m_caveat = ui::paragraph("wrapCaveat", {}, ui::Emphasis::Muted);
    AgentCalls* m_calls = new AgentCalls(this);
    QTreeView* m_table;
    QStackedWidget* m_callOrPlacard;
    CallView* m_call;
    std::string m_shownRun;
    QTimer m_pulse;
    ui::Job m_looking;
};

} // namespace mayfly::inspector
