#include "selftest/Selftest.h"

#include "cli/Commands.h"
#include "cli/Interrupt.h"
#include "cli/Output.h"

namespace mayfly::cli {
namespace {

Result<int> printResults(const std::vector<TestResult>& results)
{
    std::vector<Row> rows{{"TEST", "RESULT", "PROPERTY", "ENFORCED BY", "RUN"}};
    std::string failures;
    for (const TestResult& test : results) {
        rows.push_back({test.id, test.passed ? "passed" : "FAILED", test.title, test.enforcedBy,
                        test.runId.value_or("")});
        if (test.detail)
            failures += fmt::format("{}{}: {}\n\n", test.id, test.critical ? " (critical)" : "",
                                    printable(*test.detail));
    }
    TRY(printTable(rows));
    return printLines(fmt::format("\n{}{} of {} passed.", failures,
                                  std::ranges::count(results, true, &TestResult::passed), results.size()));
}

} // namespace

void addSelftest(Command parent)
{
    const Command command =
        parent.subcommand("selftest", "Run the security tests on this machine, in a scratch home");
    auto& options = command.make<SelftestOptions>();
    command.repeatable("--only TEST", options.only, "Run only this test, such as ST-07; repeatable");
    command.flag("--keep", options.keepHome, "Keep the scratch home and its evidence even if all pass");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const Event interrupted;
        const InterruptHandler interrupts([&] { interrupted.raise(); });
        options.cancelFd = interrupted.fd();
        const auto report = runSelftest(engine.home(), options, [](std::string_view step) { say(step); });
        if (report && report->keptHome)
            say(fmt::format("To see a run's evidence: MAYFLY_HOME='{}' mayfly show RUN",
                            report->keptHome->native()));
        if (interrupted.raised()) {
            say(report ? "Interrupted." : "Interrupted: " + report.error().text());
            return exit_status::cancelled;
        }
        const std::vector<TestResult> results = TRY(report).results;
        TRY(asJson ? printJson(results) : printResults(results));
        return std::ranges::all_of(results, &TestResult::passed) ? 0 : 1;
    });
}

} // namespace mayfly::cli
