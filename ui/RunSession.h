#pragma once

#include "api/EngineClient.h"
#include "records/Behaviour.h"
#include "ui/OutputBacklog.h"
#include "ui/RunOrder.h"
#include "ui/Task.h"
#include "ui/Theme.h"

#include <QObject>
#include <QTimer>

namespace mayfly::ui {

/// A run that has no result.
struct BrokenOff {
    RunState ending{};
    Tone tone{};
    QString heading;
    Error cause;

    /// Then its cleanup is not proven.
    [[nodiscard]] bool toolMayHaveRun() const { return ending == RunState::CleanupFailed; }
};

/// The Qt face of RunClient: one run, from reading the tool to its result, without ever blocking. It ends
/// with either `finished` or `brokeOff`. Destroying it before then cancels the run.
class RunSession : public QObject {
    Q_OBJECT

public:
    RunSession(const EngineClient& engine, RunOrder order);

    void stop();
    /// These two are for a run with a terminal.
    void type(std::string_view bytes);
    void resize(TerminalSize size);

    /// Of a run without a terminal.
    [[nodiscard]] std::shared_ptr<OutputBacklog> output() const;

signals:
    void accepted(const std::string& runId);
    void stateEntered(const mayfly::StateChange& change);
    void sampled(const mayfly::Usage& usage);
    void behaved(const mayfly::BehaviourNews& news);
    /// To its terminal.
    void printed(const std::string& bytes);
    void finished(const mayfly::RunResult& result);
    void brokeOff(const mayfly::ui::BrokenOff& run);

private:
    struct Shared;
    struct Errand;

    void giveUp(const Error& error, bool onRecord);
    void sendTyped();

    std::shared_ptr<Shared> m_shared;
    Fd m_keyboard;
    /// What the tool has not taken yet.
    std::string m_typed;
    QTimer m_retyping;
    std::optional<Task> m_task;
};

} // namespace mayfly::ui
