#pragma once

#include "base/Home.h"
#include "payload/RunRequest.h"
#include "ui/OutputBacklog.h"
#include "ui/Task.h"

#include <QObject>

#include <atomic>

namespace mayfly::ui {

/// The Qt face of RunClient: one run, from reading the tool to its result, without ever blocking. It ends
/// with exactly one of `finished`, `failed` and `withdrawn`. Destroying it before then cancels the run.
class RunSession : public QObject {
    Q_OBJECT

public:
    RunSession(const Home& home, const Path& tool, const RunRequest& request);

    void stop();
    [[nodiscard]] std::shared_ptr<OutputBacklog> output() const { return m_output; }

signals:
    void stateEntered(const mayfly::StateChange& change);
    void finished(const mayfly::RunResult& result);
    /// There is no result. If the run was `onRecord`, its cleanup is not proven.
    void failed(const mayfly::Error& error, bool onRecord);
    /// It was stopped before the engine heard of it.
    void withdrawn();

private:
    struct Errand;

    std::shared_ptr<OutputBacklog> m_output = std::make_shared<OutputBacklog>();
    /// Set by whichever comes first, the submission or a stop.
    std::shared_ptr<std::atomic_flag> m_decided = std::make_shared<std::atomic_flag>();
    std::optional<Task> m_task;
};

} // namespace mayfly::ui
