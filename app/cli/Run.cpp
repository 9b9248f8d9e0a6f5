#include "api/RunClient.h"
#include "cli/Commands.h"
#include "cli/Interrupt.h"
#include "cli/Output.h"
#include "cli/TerminalFilter.h"
#include "records/Summary.h"

#include <unistd.h>

#include <thread>

namespace mayfly::cli {
namespace {

struct Options {
    RunRequest request;
    std::string tool;
    std::vector<std::string> inputs;
    std::vector<std::string> assignments;
    std::optional<std::string> outputFolder;
    std::optional<std::string> resultFile;
    bool overwrite = false;
    bool forwardStdin = false;
};

/// One of our own standard streams, as the tool's output reaches it.
class Outlet {
public:
    explicit Outlet(int fd)
        : m_fd(fd)
        , m_isTerminal(isatty(fd) == 1)
    {
    }

    Status write(std::string_view bytes)
    {
        return m_isTerminal ? writeAll(m_fd, m_filter.pass(bytes)) : writeAll(m_fd, bytes);
    }
    void finish() { std::ignore = writeAll(m_fd, m_filter.finish()); }

private:
    int m_fd;
    bool m_isTerminal;
    TerminalFilter m_filter;
};

Result<RunRequest> requestFrom(const Options& options, const std::vector<std::string>& arguments)
{
    RunRequest request = options.request;
    request.arguments = arguments;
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

struct Followed {
    /// A RunResult or an Error.
    RunEvent last;
    bool outputLost = false;
};

Followed follow(RunClient& run)
{
    const InterruptHandler interrupts([&run] { run.cancel(); });
    std::array outlets{Outlet(STDOUT_FILENO), Outlet(STDERR_FILENO)};
    Followed followed;
    do {
        followed.last = run.next();
        if (const auto* accepted = std::get_if<RunAccepted>(&followed.last);
            accepted && accepted->repeated && isatty(STDERR_FILENO) == 1)
            say("The idempotency key matches the run " + accepted->id + ", so this is that run's result.");
        const auto* chunk = std::get_if<OutputChunk>(&followed.last);
        if (const Status written =
                chunk ? outlets.at(static_cast<size_t>(chunk->stream)).write(chunk->bytes) : Status();
            !written) {
            // As with `| head`, where the tool itself would have been ended.
            if (errno != EPIPE && !std::exchange(followed.outputLost, true))
                say(fmt::format("the tool's {} is incomplete: {}", nameOf(chunk->stream),
                                written.error().message));
            run.cancel();
        }
    } while (!std::holds_alternative<RunResult>(followed.last) &&
             !std::holds_alternative<Error>(followed.last));
    for (Outlet& outlet : outlets)
        outlet.finish();
    return followed;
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
    const RunRequest request = TRY(requestFrom(options, arguments));
    if (options.outputFolder)
        TRY(checkWritable(*options.outputFolder, true));
    if (options.resultFile)
        TRY(checkWritable(*options.resultFile, false));
    Parcel parcel = TRY(Parcel::collect(options.tool, {options.inputs.begin(), options.inputs.end()}));
    Fd input = options.forwardStdin ? TRY(startForwardingStdin()) : Fd();
    RunClient client = TRY(RunClient::submit(engine, request, parcel, input.get()));
    parcel = {};
    input.close();

    const Followed followed = follow(client);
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
    command.required("TOOL", options.tool, "A script, an executable, a folder, or a zip or tar archive");
    command.option("--entry PATH", request.entry, "The file to run inside a folder or archive");
    command.option("--policy NAME", request.policy, "The signed policy to run under");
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
    const auto& arguments =
        command.trailingWords("The tool's own arguments come last, after --.\n\n"
                              "The exit status is the tool's own, or: 123 cleanup not proven, 124 timed "
                              "out,\n125 refused or failed, 130 cancelled, 137 ended by a limit.");
    command.does([&](const EngineClient& engine) { return run(engine, options, arguments); },
                 exit_status::refusedOrFailed);
}

} // namespace mayfly::cli
