#pragma once

#include "mcp-inspector/CallView.h"
#include "ui/Page.h"

class QStackedWidget;

namespace mayfly::ui {
class LayerMenu;
class RunForm;
class RunOptions;
} // namespace mayfly::ui

namespace mayfly::inspector {

class AgentsTab;
class ToolPane;

/// Opens an MCP server, calls its tools, and hands it to an agent. Each of those runs has a VM of its own.
class ServersPage : public ui::Page {
    Q_OBJECT

public:
    explicit ServersPage(ui::Hub& hub);

    [[nodiscard]] Commands commands() const override;
    [[nodiscard]] QString workInProgress() const override;

    /// The first is the server, and the rest are inputs.
    void choose(const std::vector<Path>& paths);

private:
    QMenu* makeWaysToChoose();
    void makeTabs();
    void connectCommands();
    [[nodiscard]] Result<ui::RunOrder> order() const;
    void run(std::optional<McpCall> call);
    void take(const CallView::Report& report);
    void showPin(const CallView::Report& report);
    void acceptChanges();
    void trySample();
    void forgetServer();
    void updateCommands();

    ui::Hub& m_hub;
    QAction* const m_open = ui::makeAction(this, "openServer", tr("&Open"), QKeySequence::Refresh);
    QAction* const m_callTool =
        ui::makeAction(this, "callTool", tr("&Call in a New VM"),
                       {QKeySequence(tr("Ctrl+Return")), QKeySequence(tr("Ctrl+Enter"))});
    QAction* const m_stop = ui::makeAction(this, "stopServer", tr("&Stop"), {QKeySequence(tr("Ctrl+."))});
    QAction* const m_chooseFile =
        ui::makeAction(this, "chooseServer", tr("Choose &File…"), QKeySequence::Open);
    QAction* const m_chooseFolder =
        ui::makeAction(this, "chooseServerFolder", tr("Choose Fo&lder…"), {QKeySequence(tr("Ctrl+Shift+O"))});
    QAction* const m_trySample = ui::makeAction(this, "trySampleServer", tr("Try a Sam&ple"));
    QAction* const m_review = ui::makeAction(this, "reviewChanges", tr("&Review the Changes"));
    QAction* const m_accept = ui::makeAction(this, "acceptChanges", tr("&Accept and Pin"));
    QAction* const m_showAgents = ui::makeAction(this, "showAgents", tr("Use from an A&gent"));
    ui::LayerMenu* m_layers;
    ui::RunForm* m_form;
    ui::Banner* m_news = new ui::Banner("serverNews");
    ui::Banner* m_pinNews = new ui::Banner("pinNews");
    QTabWidget* m_tabs;
    QStackedWidget* m_workOrPlacard;
    ToolPane* m_tools;
    CallView* m_call;
    ui::RevealedText* m_difference = new ui::RevealedText("difference", tr("Changes to the pinned tools"));
    ui::RunOptions* m_options;
    ui::Lazy<AgentsTab>* m_agents;

    /// The order of the latest run, until the user chooses another server.
    std::optional<ui::RunOrder> m_server;
    /// The run whose tools differ from the pinned ones.
    std::string m_changedIn;
    ui::Job m_pinning;
    ui::Job m_savingSample;
};

} // namespace mayfly::inspector
