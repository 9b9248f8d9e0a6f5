#include "cli/RunOptions.h"

#include "cli/Commands.h"
#include "cli/PolicyReview.h"
#include "evidence/Trust.h"
#include "policy/PolicyFolder.h"

#include <unistd.h>

namespace mayfly::cli {
namespace {

/// Before the run, since a tool is never run twice for want of a place to put its results.
Status checkWritable(const Path& place, bool asFolder)
{
    if (place.empty())
        return refuse("--output and --result each need a path");
    std::error_code ignored;
    if (std::filesystem::exists(place, ignored) && std::filesystem::is_directory(place, ignored) != asFolder)
        return refuse("{} is {}a folder", place.native(), asFolder ? "not " : "");
    Path nearest = std::filesystem::absolute(place);
    while (!isPresent(nearest))
        nearest = nearest.parent_path();
    if (!isPresent(place))
        nearest /= "."; // fails unless it is a folder
    return checked(access(nearest.c_str(), W_OK), "write to " + place.native());
}

Status saveResult(const Path& file, const RunResult& result)
{
    const std::string text = json::encode(result, json::Style::Readable) + "\n";
    // The likes of /dev/stdout and >(command) can only be added to.
    if (file.native().starts_with("/dev/") && !file.native().starts_with("/dev/shm/"))
        return writeAll(TRY(openFile(file, O_WRONLY | O_APPEND)).get(), text);
    TRY(makeFolders(file.parent_path(), 0777));
    return replaceFile(file, text);
}

} // namespace

void RunOptions::declareTool(Command command)
{
    command.required("TOOL", tool,
                     "A script, an executable, a folder, a zip or tar archive, or a prepared layer");
    declareEntry(command);
}

void RunOptions::declareEntry(Command command)
{
    command.option("--entry PATH", request.entry,
                   "The file to run inside a folder or archive, or a layer's command");
    command.option("--archive-password TEXT", request.archivePassword,
                   "For an encrypted zip; \"infected\" is tried without asking");
}

void RunOptions::declareWork(Command command)
{
    command.option("--policy NAME", request.policy, "The signed policy to run under");
    command.option("--tenant NAME", request.tenant, "Whom the run is for");
    command.option("--with LAYER", request.layer, "A prepared layer, whose packages the tool can import");
    command.repeatable("--input PATH", inputs, "A file or folder for /workspace/input; repeatable");
    command.repeatable("--env NAME=VALUE", assignments, "An environment variable; repeatable");
}

void RunOptions::declareRequest(Command command)
{
    declareWork(command);
    command.option("--task-id ID", request.taskId, "Your correlation id, kept in the evidence");
}

void RunOptions::declare(Command command)
{
    declareRequest(command);
    command.option("--trial FILE", draftFile, "A draft of a policy to try instead; needs the authoring key");
    command.option("--output DIR", outputFolder, "Receives what the tool left in /workspace/output");
    command.flag("--overwrite", overwrite, "Let artifacts replace files in that folder");
    command.option("--result FILE", resultFile, "Receives the result as JSON");
}

void RunOptions::declareIdempotency(Command command)
{
    command.option("--idempotency-key KEY", request.idempotencyKey,
                   "A repeat of this request gets the first result");
}

Result<RunRequest> RunOptions::requestWith(const Home& home, const std::vector<std::string>& arguments) const
{
    RunRequest asked = request;
    asked.arguments = arguments;
    for (const std::string& assignment : assignments) {
        const size_t equals = assignment.find('=');
        if (equals == std::string::npos)
            return refuse("--env takes NAME=VALUE, not {}", assignment);
        asked.environment[assignment.substr(0, equals)] = assignment.substr(equals + 1);
    }
    TRY(asked.validate());
    if (draftFile)
        TRY(makeTrial(home, *draftFile, asked));
    if (outputFolder)
        TRY(checkWritable(*outputFolder, true));
    if (resultFile)
        TRY(checkWritable(*resultFile, false));
    return asked;
}

bool RunOptions::handOver(const Home& home, const RunResult& result) const
{
    Result<bool> delivered = true;
    if (outputFolder && result.cleanup.absent && result.reached(RunState::Running))
        delivered = deliverAndTell(home, result, *outputFolder, overwrite);
    const Status saved = resultFile ? saveResult(*resultFile, result) : Status();
    if (!delivered)
        say(delivered.error());
    if (!saved)
        say(saved.error());
    return delivered.value_or(false) && saved;
}

Result<VerifiedPolicy> policyOf(const Home& home, const RunRequest& request)
{
    TRY(checkInitialised(home));
    const KeyRing authors = TRY(trustOf(home)).keys.authoring;
    return request.trial ? VerifiedPolicy::verifyTrial(*request.trial, authors)
                         : PolicyFolder(home.policies(), authors).load(request.policy);
}

} // namespace mayfly::cli
