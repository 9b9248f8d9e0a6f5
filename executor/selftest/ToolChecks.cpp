#include "selftest/Expectations.h"
#include "selftest/Rig.h"

namespace mayfly::selftest {
namespace {

Result<RunId> greets(Rig& rig, const Path& tool, std::string_view greeting, int64_t exitCode)
{
    const Transcript run = TRY(rig.run({tool}));
    TRY(expectEnding(run, RunState::Failed));
    TRY(expectText("stdout", greeting, run.out));
    TRY(expectText("stderr", "goodbye\n", run.err));
    TRY(expectBetween("the exit code", exitCode, exitCode, run.exitCode.value_or(-1)));
    return run.id;
}

} // namespace

Result<RunId> pythonRuns(Rig& rig)
{
    return greets(rig, "hello.py", "hello from Python: 45\n", 3);
}

Result<RunId> nodeRuns(Rig& rig)
{
    return greets(rig, "hello.js", "hello from Node.js: 42\n", 4);
}

Result<RunId> inputIsReadable(Rig& rig)
{
    const std::string content = newSecret();
    const Path input = TRY(rig.plant("input.txt", content));
    const Transcript run = TRY(rig.run({.tool = "read-input.sh", .inputs = {input}}));
    TRY(expectSuccess(run, content));
    return run.id;
}

} // namespace mayfly::selftest
