#include "api/Tool.h"
#include "cli/Commands.h"
#include "cli/Follow.h"
#include "cli/Output.h"
#include "cli/PolicyReview.h"
#include "cli/UserTerminal.h"
#include "evidence/Trust.h"
#include "payload/Prompts.h"
#include "policy/PolicyFields.h"
#include "policy/PolicyFolder.h"
#include "records/Summary.h"

#include <unistd.h>

#include <thread>

namespace mayfly::cli {
namespace {

struct Options {
    RunRequest request;
    std::string tool;
    std::optional<std::string> draftFile;
    std::vector<std::string> inputs;
    std::vector<std::string> assignments;
    std::optional<std::string> outputFolder;
    std::optional<std::string> resultFile;
    bool overwrite = false;
    bool forwardStdin = false;
    bool terminal = false;
};

Result<RunRequest> requestFrom(const Options& options, const std::vector<std::string>& arguments)
{
    RunRequest request = options.request;
    request.arguments = arguments;
    if (options.terminal)
        request.terminal = user_terminal::size();
    for (const std::string& assignment : options.assignments) {
        const size_t equals = assignment.find('=');
        if (equals == std::string::npos)
            return refuse("--env takes NAME=VALUE, not {}", assignment);
        request.environment[assignment.substr(0, equals)] = assignment.substr(equals + 1);
    }
    TRY(request.validate());
    return request;
}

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

/// Gives the pipe's read end. The copying thread may wait on a terminal for ever, so it is left to end with
/// us.
Result<Fd> startForwardingStdin()
{
    Pipe pipe = TRY(makePipe());
    std::thread([sink = std::move(pipe.writeEnd)] {
        for (std::string bytes; waitUntilReadable(STDIN_FILENO, Deadline::never());) {
            bytes = readSome(STDIN_FILENO, 64 * kib).value_or("");
            if (bytes.empty() || !writeAll(sink.get(), bytes))
                break;
        }
    }).detach();
    return std::move(pipe.readEnd);
}

/// A file of that name comes first, as it would without a terminal.
Result<Parcel> parcelFrom(const EngineClient& engine, const Options& options, RunRequest& request)
{
    const std::vector<Path> inputs(options.inputs.begin(), options.inputs.end());
    const auto prompt = isPresent(options.tool) ? std::nullopt : promptScript(options.tool);
    if (!prompt)
        return collectTool(engine, options.tool, inputs, request);
    if (!options.terminal)
        return refuse("there is no file {}", options.tool)
            .withCure(fmt::format("For a prompt: mayfly run -t --policy interactive {}", options.tool));
    return Parcel::ofScript(options.tool, *prompt, inputs);
}

Result<std::string> deadlineInWords(const Home& home, const RunRequest& request)
{
    const KeyRing authors = TRY(trustOf(home)).keys.authoring;
    const VerifiedPolicy policy =
        TRY(request.trial ? VerifiedPolicy::verifyTrial(*request.trial, authors)
                          : PolicyFolder(home.policies(), authors).load(request.policy));
    return fmt::format("The VM is destroyed in {}, or when the tool exits.",
                       field::amountInWords(policy->limits.wallSeconds, field::Unit::Seconds));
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

/// False if something that the user asked for did not arrive.
bool handOver(const Home& home, const Options& options, const RunResult& result)
{
    Result<bool> delivered = true;
    if (options.outputFolder && result.cleanup.absent && result.reached(RunState::Running))
        delivered = deliverAndTell(home, result, *options.outputFolder, options.overwrite);
    const Status saved = options.resultFile ? saveResult(*options.resultFile, result) : Status();
    if (!delivered)
        say(delivered.error());
    if (!saved)
        say(saved.error());
    return delivered.value_or(false) && saved;
}

void sayClosingWords(const Options& options, const RunResult& result)
{
    // A script that ran to its end gets exactly the tool's stderr.
    const bool uneventful =
        result.outcome == Outcome::Pass && result.exitCode && result.limitsReached.empty();
    if (uneventful && isatty(STDERR_FILENO) == 0)
        return;
    if (!options.outputFolder && !result.artifacts.empty())
        say(fmt::format("To get its artifacts: mayfly artifacts {} --output DIR", result.id));
    say(fmt::format("{} ({})", summaryOf(result), result.id));
}

Result<int> run(const EngineClient& engine, const Options& options, const std::vector<std::string>& arguments)
{
    RunRequest request = TRY(requestFrom(options, arguments));
    if (options.draftFile)
        TRY(makeTrial(engine.home(), *options.draftFile, request));
    if (options.outputFolder)
        TRY(checkWritable(*options.outputFolder, true));
    if (options.resultFile)
        TRY(checkWritable(*options.resultFile, false));
    Parcel parcel = TRY(parcelFrom(engine, options, request));
    Pipe input;
    if (options.terminal && isatty(STDIN_FILENO) == 1)
        input = TRY(makePipe());
    else if (options.forwardStdin)
        input.readEnd = TRY(startForwardingStdin());
    std::optional<Interaction> interaction;
    if (options.terminal) // with a policy that cannot be read, the engine refuses the run and says why
        interaction = {std::move(input.writeEnd), deadlineInWords(engine.home(), request).value_or("")};
    RunClient client = TRY(RunClient::submit(engine, request, parcel, input.readEnd.get()));
    parcel = {};
    input = {};

    const Followed followed = follow(client, std::move(interaction));
    if (const auto* error = std::get_if<Error>(&followed.last)) {
        say(*error);
        if (client.detached())
            return exit_status::cancelled;
        return client.runId().empty() ? exit_status::refusedOrFailed : exit_status::cleanupNotProven;
    }
    const auto& result = std::get<RunResult>(followed.last);
    const bool complete = handOver(engine.home(), options, result) && !followed.outputLost;
    sayClosingWords(options, result);
    return complete || !result.cleanup.absent ? exitStatusOf(result) : exit_status::refusedOrFailed;
}

} // namespace

void addRun(Command parent)
{
    const Command command = parent.subcommand("run", "Run a tool once, in a new microVM");
    auto& options = command.make<Options>();
    RunRequest& request = options.request;
    command.required("TOOL", options.tool,
                     "A script, an executable, a folder, a zip or tar archive, or a prepared layer");
    command.option("--entry PATH", request.entry,
                   "The file to run inside a folder or archive, or a layer's command");
    command.option("--with LAYER", request.layer, "A prepared layer, whose packages the tool can import");
    command.option("--policy NAME", request.policy, "The signed policy to run under");
    command.option("--trial FILE", options.draftFile,
                   "A draft of a policy to try instead; needs the authoring key");
    command.option("--tenant NAME", request.tenant, "Whom the run is for");
    command.repeatable("--input PATH", options.inputs, "A file or folder for /workspace/input; repeatable");
    command.repeatable("--env NAME=VALUE", options.assignments, "An environment variable; repeatable");
    command.option("--archive-password TEXT", request.archivePassword,
                   "For an encrypted zip; \"infected\" is tried without asking");
    command.option("--task-id ID", request.taskId, "Your correlation id, kept in the evidence");
    command.option("--idempotency-key KEY", request.idempotencyKey,
                   "A repeat of this request gets the first result");
    command.option("--output DIR", options.outputFolder, "Receives what the tool left in /workspace/output");
    command.flag("--overwrite", options.overwrite, "Let artifacts replace files in that folder");
    command.option("--result FILE", options.resultFile, "Receives the result as JSON");
    command.flag("-i,--interactive", options.forwardStdin, "Forward stdin, which is otherwise empty");
    command.flag("-t,--terminal", options.terminal,
                 "Give the tool a terminal, if the policy allows; TOOL may then be bash, python3 or node");
    const auto& arguments =
        command.trailingWords("The tool's own arguments come last, after --.\n\n"
                              "The exit status is the tool's own, or: 123 cleanup not proven, 124 timed "
                              "out,\n125 refused or failed, 130 cancelled, 137 ended by a limit.");
    command.does([&](const EngineClient& engine) { return run(engine, options, arguments); },
                 exit_status::refusedOrFailed);
}

} // namespace mayfly::cli
