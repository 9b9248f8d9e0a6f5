#include "cli/Commands.h"
#include "cli/Output.h"

namespace mayfly::cli {
namespace {

void addStatus(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const api::EngineStatus status = TRY(engine.status());
        if (asJson)
            return printJson(status);
        if (!status.pid)
            return printLines("The engine is not running. It starts when it is needed.");
        return printTable(
            {{"Engine", fmt::format("version {}, pid {}", status.version.value_or(""), *status.pid)},
             {"Runs", fmt::format("{} running, {} queued", status.running, status.queued)},
             {"Admission", status.admissionStopped.value_or("open")},
             {"Alerts", fmt::format("{} not acknowledged", status.unacknowledgedAlerts)}});
    });
}

void addPause(Command command, api::Pause defaults)
{
    auto& request = command.make<api::Pause>() = std::move(defaults);
    command.option("--reason TEXT", request.reason, "Kept in the evidence log");
    command.does([&](const EngineClient& engine) -> Result<int> {
        for (const std::string& id : TRY(engine.call(request)))
            TRY(printLines("Ended " + id));
        return printLines("New runs are refused until `mayfly engine resume`.");
    });
}

Result<int> resume(const EngineClient& engine)
{
    TRY(engine.call(api::Resume{}));
    const auto stopped = TRY(engine.call(api::GetStatus{})).admissionStopped;
    return printLines(stopped ? "The pause is lifted, but " + *stopped : "New runs are admitted.");
}

Result<int> stop(const EngineClient& engine)
{
    return printLines(TRY(engine.stop()) ? "The engine has stopped." : "The engine was not running.");
}

} // namespace

void addEngine(Command parent)
{
    const Command engine = parent.subcommand("engine", "Look at, pause or stop the engine");
    addStatus(engine.subcommand("status", "Say whether it is running, without starting it"));
    engine.subcommand("stop", "Cancel its runs, and wait until it has exited").does(stop);
    addPause(engine.subcommand("pause", "Refuse new and queued runs; running ones go on"),
             {"paused by the operator", false});
    addPause(engine.subcommand("halt", "Emergency stop: end every run and refuse new ones"),
             {"emergency stop", true});
    engine.subcommand("resume", "Admit new runs again").does(resume);
}

} // namespace mayfly::cli
