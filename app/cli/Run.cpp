#include "api/Tool.h"
#include "cli/Commands.h"
#include "cli/Follow.h"
#include "cli/Output.h"
#include "cli/RunOptions.h"
#include "cli/UserTerminal.h"
#include "payload/Prompts.h"
#include "policy/PolicyFields.h"
#include "records/Summary.h"

#include <unistd.h>

#include <thread>

namespace mayfly::cli {
namespace {

struct Options : RunOptions {
    bool forwardStdin = false;
    bool terminal = false;
};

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
    const std::vector<Path> inputs = options.inputPaths();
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
    const VerifiedPolicy policy = TRY(policyOf(home, request));
    return fmt::format("The VM is destroyed in {}, or when the tool exits.",
                       field::amountInWords(policy->limits.wallSeconds, field::Unit::Seconds));
}

void sayBehaviour(const RunResult& result)
{
    for (const Finding& finding : result.findings.value_or(std::vector<Finding>()))
        say(inWords(finding));
    if (gravestOf(result) > Concern::Info)
        say(fmt::format("To see what it did: mayfly show {} --behaviour", result.id));
}

void sayClosingWords(const Options& options, const RunResult& result)
{
    // A script that ran to its end gets exactly the tool's stderr, unless the tool was caught.
    const bool uneventful = result.outcome == Outcome::Pass && result.exitCode &&
                            result.limitsReached.empty() && gravestOf(result) != Concern::High;
    if (uneventful && isatty(STDERR_FILENO) == 0)
        return;
    sayBehaviour(result);
    if (!options.outputFolder && !result.artifacts.empty())
        say(fmt::format("To get its artifacts: mayfly artifacts {} --output DIR", result.id));
    say(fmt::format("{} ({})", summaryOf(result), result.id));
}

Result<int> run(const EngineClient& engine, const Options& options, const std::vector<std::string>& arguments)
{
    RunRequest request = TRY(options.requestWith(engine.home(), arguments));
    if (options.terminal)
        request.terminal = user_terminal::size();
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
    const bool complete = options.handOver(engine.home(), result) && !followed.outputLost;
    sayClosingWords(options, result);
    return complete || !result.cleanup.absent ? exitStatusOf(result) : exit_status::refusedOrFailed;
}

} // namespace

void addRun(Command parent)
{
    const Command command = parent.subcommand("run", "Run a tool once, in a new microVM");
    auto& options = command.make<Options>();
    options.declareTool(command);
    options.declare(command);
    options.declareIdempotency(command);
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
