#pragma once

#include "mcp-inspector/Catalogue.h"
#include "ui/Banner.h"
#include "ui/BehaviourTabs.h"
#include "ui/Job.h"
#include "ui/RunOrder.h"

namespace mayfly::ui {
struct BrokenOff;
class BytesView;
class ExchangeView;
class RunSession;
class StageStrip;
} // namespace mayfly::ui

namespace mayfly::inspector {

/// One run of a server: what it answered, and below that what it did meanwhile.
class CallView : public QWidget {
    Q_OBJECT

public:
    /// A finished run, with what was said in it.
    struct Report {
        RunResult result;
        /// Null if the server was never started, or is not proven gone.
        std::shared_ptr<const mcp::Exchange> exchange;
        Catalogue catalogue;
        ui::RevealedText::Passages answer;
        std::optional<Error> unreadable;
    };

    explicit CallView(ui::Hub& hub);
    ~CallView() override;

    [[nodiscard]] QList<QList<QAction*>> commands() const;
    [[nodiscard]] bool isLive() const { return m_session || m_reading.isBusy(); }

    [[nodiscard]] bool skippedDiscovery() const { return m_order && m_order->request.mcp->skipDiscovery; }

    /// The order must have a plan.
    void start(ui::RunOrder order);
    void stop();
    /// For a run that somebody else started, and that has ended.
    void recall(const std::string& runId);

signals:
    void liveChanged();
    void reported(const mayfly::inspector::CallView::Report& report);

private:
    static Report reportOn(const Home& home, RunResult result);
    static ui::RevealedText::Passages answerIn(const mcp::Exchange& exchange);
    void forget(const QString& placeholder);
    void endSession();
    void show(const Report& report);
    void endWithoutResult(const ui::BrokenOff& run);

    ui::Hub& m_hub;
    std::optional<ui::RunOrder> m_order;
    std::string m_runId;
    ui::RunSession* m_session = nullptr;
    QAction* const m_openEvidence =
        ui::makeAction(this, "openCallEvidence", tr("Open &Evidence"), {QKeySequence(tr("Ctrl+E"))});
    ui::StageStrip* m_stages;
    ui::RevealedText* m_answer = new ui::RevealedText("answer", tr("The server's answer"));
    ui::ExchangeView* m_exchange;
    ui::BytesView* m_log;
    ui::BehaviourTabs* m_behaviour = nullptr;
    ui::Banner* m_closingLine = new ui::Banner("callClosingLine");
    ui::Job m_reading;
};

} // namespace mayfly::inspector
