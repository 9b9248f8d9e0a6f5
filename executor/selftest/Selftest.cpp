#include "selftest/Selftest.h"

#include "selftest/Catalogue.h"
#include "selftest/Expectations.h"
#include "selftest/Rig.h"
#include "setup/Setup.h"

namespace mayfly {
namespace {

using namespace selftest;

Result<RunId> observe(const SecurityTest& test, Rig& rig)
{
    RunId runId = TRY(test.check(rig));
    TRY(expectText("the task id in the evidence", test.taskId(), TRY(rig.show(runId)).taskId.value_or("")));
    return runId;
}

TestResult perform(const SecurityTest& test, Rig& rig)
{
    const Result<RunId> shown = observe(test, rig);
    return {.id = std::string(test.id),
            .title = std::string(test.title),
            .critical = test.weight == Weight::Critical,
            .passed = shown.has_value(),
            .enforcedBy = std::string(test.enforcedBy),
            .runId = shown ? *shown : rig.latestRun(),
            .detail = shown ? std::nullopt : std::optional(shown.error().text())};
}

Result<std::vector<TestResult>> performAll(const std::vector<SecurityTest>& tests, const Path& scratch,
                                           const Image& image, int cancelFd, const Progress& progress)
{
    progress("Setting up a scratch home, and booting its first guest");
    TRY(setUp(Home(scratch), {.borrowedImage = image, .keepsSpares = false, .cancelFd = cancelFd},
              [](std::string_view) {}));

    std::vector<TestResult> results;
    for (const SecurityTest& test : tests) {
        const Stopwatch stopwatch;
        Rig rig = TRY(Rig::create(scratch, image.digest, test.taskId(), cancelFd));
        TestResult result = perform(test, rig);
        if (waitUntilReadable(cancelFd, 0ms))
            break;
        progress(fmt::format("[{}/{}] {} {} in {:.1f} s: {}", results.size() + 1, tests.size(), test.id,
                             result.passed ? "passed" : "FAILED",
                             static_cast<double>(stopwatch.elapsedMs()) / 1000, test.title));
        results.push_back(std::move(result));
    }
    return results;
}

} // namespace

Result<SelftestReport> runSelftest(const Home& home, const SelftestOptions& options, const Progress& progress)
{
    const std::vector<SecurityTest> tests = TRY(selectTests(options.only));
    const Image image = TRY(defaultImage(home));
    // The name is in the engine's environment and in every path, which makes it a secret for ST-06 to seek.
    const Path scratch = home.cache() / ("selftest-" + newSecret());

    auto results = performAll(tests, scratch, image, options.cancelFd, progress);
    TRY(EngineClient(Home(scratch)).stop().during("the scratch home " + scratch.native() + " is left"));
    const bool keep = results && (options.keepHome || !std::ranges::all_of(*results, &TestResult::passed));
    if (!keep)
        TRY(removeTree(scratch));
    return SelftestReport{TRY(std::move(results)), keep ? std::optional(scratch) : std::nullopt};
}

} // namespace mayfly
