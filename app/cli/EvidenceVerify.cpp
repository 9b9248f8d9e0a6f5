#include "cli/Commands.h"
#include "cli/Interrupt.h"
#include "cli/Output.h"
#include "dossier/Audit.h"
#include "evidence/Trust.h"

#include <unistd.h>

namespace mayfly::cli {
namespace {

Result<AuditReport> auditWithProgress(const Home& home, const std::optional<Path>& checkpoint)
{
    const auto showLine = [onTerminal = isatty(STDERR_FILENO) == 1](const std::string& text) {
        if (onTerminal)
            std::ignore = writeAll(STDERR_FILENO, "\r\x1b[K" + text);
    };
    const auto progress = [&](int64_t done, int64_t total) {
        showLine(fmt::format("Verifying log entry {} of {}. Ctrl+C cancels.", done + 1, total));
    };
    // Safe in a signal handler, since no callback is ever registered with it.
    std::stop_source stop;
    const InterruptHandler interrupt([&] { stop.request_stop(); });
    auto report = auditHome(home, checkpoint, {.progress = progress, .stop = stop.get_token()});
    showLine("");
    return report;
}

Status tellReport(const AuditReport& report, const Revocations& revocations, bool againstCheckpoint)
{
    const std::string extent =
        fmt::format("Log entries: {}. Finished runs: {}.", report.entries, report.runs);
    if (report.verified) {
        TRY(printLines("The evidence verifies. " + extent));
        if (report.expiredRuns > 0)
            TRY(printLines(fmt::format("Runs whose content has expired: {}.", report.expiredRuns)));
        if (againstCheckpoint)
            TRY(printLines("The log still begins with all that the checkpoint covered."));
        for (const Revocation& revocation : revocations.all)
            TRY(printLines("Note that " + printable(revocation.inWords())));
        return {};
    }
    for (const Problem& problem : report.problems)
        say((&problem == &report.problems.front() ? "the evidence does NOT verify: " : "and ") +
            problem.message);
    if (report.problemCount > std::ssize(report.problems))
        say(fmt::format("and {} more problems", report.problemCount - std::ssize(report.problems)));
    say(fmt::format("{}. {}", report.cancelled ? "cancelled before the end" : "checked all that could be",
                    extent));
    return {};
}

} // namespace

void addVerifyEvidence(Command evidence)
{
    const Command command =
        evidence.subcommand("verify", "Check the whole log, and every run's receipts and stored bytes");
    auto& against = command.make<std::optional<std::string>>();
    command.option("--against FILE", against, "An earlier checkpoint, which exposes a rollback");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(checkInitialised(engine.home()));
        const AuditReport report = TRY(auditWithProgress(engine.home(), against));
        if (asJson)
            TRY(printJson(report));
        else
            TRY(tellReport(report, TRY(trustOf(engine.home())).revocations, against.has_value()));
        return report.verified ? 0 : report.problems.empty() ? exit_status::cancelled : 1;
    });
}

void addCheckpoint(Command evidence)
{
    const Command command =
        evidence.subcommand("checkpoint", "Export the log's signed checkpoint, to keep elsewhere");
    auto& file = command.make<std::optional<std::string>>();
    command.option("--to FILE", file, "Instead of stdout");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(checkInitialised(engine.home()));
        const std::string note = TRY(currentCheckpoint(engine.home()));
        if (file)
            TRY(replaceFile(*file, note));
        if (asJson)
            return printJson(std::map<std::string, std::string>{{"checkpoint", note}});
        return printLines(file
                              ? fmt::format("Keep {0} away from this machine. Later, `mayfly evidence verify "
                                            "--against {0}` shows any rollback.",
                                            *file)
                              : std::string(trimmed(note)));
    });
}

} // namespace mayfly::cli
