#include "cli/Mcp.h"

#include "api/Tool.h"
#include "cli/Commands.h"
#include "cli/Interrupt.h"
#include "cli/McpSheets.h"
#include "mcp/Hidden.h"
#include "mcp/JsonObject.h"
#include "mcp/Pins.h"
#include "records/Summary.h"

#include <unistd.h>

namespace mayfly::cli {
namespace {

constexpr int toolReportedAnError = 1;

using Printer = std::function<Result<int>(const mcp::Exchange&)>;

struct WrittenCall {
    std::string name;
    json::Verbatim arguments{"{}"};
    MAYFLY_FIELDS(name, arguments)
};

struct CallOptions {
    std::optional<std::string> name;
    std::optional<std::string> arguments;
    std::optional<std::string> sequenceFile;
};

void sayLines(std::string_view text)
{
    std::ignore = writeAll(STDERR_FILENO, printableLines(text) + "\n");
}

void sayLastWords(const agent::Clipping& standardError)
{
    constexpr ptrdiff_t mostLines = 15;
    std::vector<std::string> lines = split(standardError.text(), "\r\n");
    lines.erase(lines.begin(), lines.end() - std::min(mostLines, std::ssize(lines)));
    if (!lines.empty())
        say("The end of the server's stderr:");
    for (const std::string& line : lines)
        sayLines("    " + line.substr(0, 500));
}

Result<int> printReadable(const std::string& json)
{
    return printJson(json::Verbatim{json});
}

Result<int> ask(const EngineClient& engine, const McpOptions& options, std::vector<McpCall> calls,
                const Printer& print)
{
    McpTarget target = TRY(options.target(engine));
    target.request.mcp->calls = std::move(calls);
    TRY(target.request.validate());
    agent::Errand errand(engine);
    const InterruptHandler interrupts([&errand] { errand.cancel(); });
    const auto aftermath = errand.perform(target.request, target.parcel);
    if (!aftermath) {
        say(aftermath.error());
        return errand.failureStatus();
    }
    const RunResult& run = aftermath->run;
    const bool handedOver = options.handOver(engine.home(), run);
    const Result<int> status =
        aftermath->answered() ? print(*aftermath->exchange) : exit_status::refusedOrFailed;
    sayRemarks(*aftermath);
    // A server's own exit status says nothing of its answers.
    if (!run.cleanup.absent || !run.exitCode)
        return exitStatusOf(run);
    return handedOver ? status : exit_status::refusedOrFailed;
}

Result<std::vector<McpCall>> callsFrom(const CallOptions& options)
{
    if (options.name && !options.sequenceFile)
        return std::vector<McpCall>{{*options.name, options.arguments.value_or("{}")}};
    if (!options.sequenceFile || options.name || options.arguments)
        return refuse("give either a tool's NAME, with any --args, or --calls FILE")
            .withCure("`mayfly mcp list TOOL` shows the names.");
    const std::string text = TRY(readFile(*options.sequenceFile));
    std::vector<McpCall> calls;
    for (WrittenCall& call : TRY(json::decode<std::vector<WrittenCall>>(withoutByteOrderMark(text))
                                     .during(*options.sequenceFile)))
        calls.push_back({std::move(call.name), std::move(call.arguments.text)});
    if (calls.empty())
        return refuse("{} lists no calls", *options.sequenceFile);
    return calls;
}

Result<int> printAnswers(const std::vector<mcp::Call>& calls, bool asSequence, bool asJson)
{
    std::vector<std::string> answers;
    for (const mcp::Call& call : calls) {
        if (asJson)
            answers.push_back(
                call.result.value_or(mcp::JsonObject().setJson("error", call.error.value_or("")).encoded()));
        else
            answers.push_back((asSequence ? fmt::format("== {} {}\n", call.tool, call.arguments) : "") +
                              mcp::revealed(call.answerInWords()));
    }
    TRY(asJson ? printReadable(asSequence ? mcp::jsonList(answers) : answers.front())
               : printLines(join(answers, "\n")));
    const auto failed = std::ranges::find(calls, false, &mcp::Call::succeeded);
    if (failed == calls.end())
        return 0;
    say(fmt::format("The server answered the call of {} with an error.", failed->tool));
    return toolReportedAnError;
}

McpOptions& analysisOptions(Command command)
{
    auto& options = command.make<McpOptions>();
    options.request.policy = "analysis";
    options.declareServer(command);
    options.declareIdempotency(command);
    return options;
}

void addMcpList(Command parent)
{
    const Command command = parent.subcommand("list", "Start a server in a new VM, and list its tools");
    const auto& options = analysisOptions(command);
    const auto& asJson = command.jsonFlag();
    const Printer print = [&asJson](const mcp::Exchange& exchange) {
        return asJson
                   ? printReadable(mcp::JsonObject().setJson("tools", mcp::listOf(*exchange.tools)).encoded())
                   : printLines(toolsInWords(exchange));
    };
    command.does([&options, print](const EngineClient& engine) { return ask(engine, options, {}, print); },
                 exit_status::refusedOrFailed);
}

void addMcpCall(Command parent)
{
    const Command command =
        parent.subcommand("call", "Start a server in a new VM, and call one of its tools");
    const auto& options = analysisOptions(command);
    auto& call = command.make<CallOptions>();
    command.option("NAME", call.name, "The tool to call");
    command.option("--args JSON", call.arguments, "Its arguments, as a JSON object");
    command.option(
        "--calls FILE", call.sequenceFile,
        R"(Instead of NAME, calls to make in order in one VM: [{"name": ..., "arguments": {...}}])");
    const auto& asJson = command.jsonFlag();
    command.does(
        [&](const EngineClient& engine) -> Result<int> {
            return ask(engine, options, TRY(callsFrom(call)), [&](const mcp::Exchange& exchange) {
                return printAnswers(exchange.calls, call.sequenceFile.has_value(), asJson);
            });
        },
        exit_status::refusedOrFailed);
}

Result<mcp::Exchange> exchangeOf(const EngineClient& engine, const api::ShowRun& which)
{
    const RunResult run = TRY(engine.call(which).withCure("Give the id of a run of `mayfly mcp list`."));
    TRY(readStore(engine.home().evidence(), [&](Db& db) { return retention::checkNotExpired(db, run); }));
    return mcp::readExchange(blobs::readerOf(engine.home().evidence()), run);
}

void addMcpShow(Command parent)
{
    const Command command = parent.subcommand("show", "Show what was said to and by the server in a run");
    const auto& id = command.required("ID", "The run");
    const auto& tenant = tenantOption(command);
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const mcp::Exchange exchange = TRY(exchangeOf(engine, {id, tenant}));
        if (asJson)
            return printJson(exchange);
        if (!exchange.changes.empty())
            TRY(printLines("Compared with the pinned tools:\n" + changesInWords(exchange.changes) + "\n"));
        return printLines(transcriptOf(exchange));
    });
}

void addMcpPin(Command parent)
{
    const Command command = parent.subcommand("pin", "Accept the tool definitions that a run listed");
    const auto& id = command.required("ID", "The run whose difference you have read");
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(exchangeOf(engine, {id}));
        TRY(engine.call(api::PinTools{id}));
        return printLines(fmt::format(
            "Pinned the tools that {} listed. `mayfly mcp wrap` offers them from its next start.", id));
    });
}

} // namespace

void McpOptions::declareServer(Command command)
{
    declareTool(command);
    declare(command);
    command.option("--timeout SECONDS", timeoutSeconds,
                   fmt::format("How long to wait for each answer; with 0, as long as the policy allows [{}]",
                               timeoutSeconds));
    arguments = &serverArguments(command);
}

const std::vector<std::string>& serverArguments(Command command)
{
    return command.trailingWords(
        "The server's own arguments come last, after --.",
        "TOOL is the server's file, folder or prepared package, without python3, node or npx. "
        "The server's own arguments go after --, and a call's in --args");
}

Result<McpTarget> McpOptions::target(const EngineClient& engine) const
{
    if (tool.starts_with("http://") || tool.starts_with("https://"))
        return refuse("{} is an address, and only servers that speak stdio can run in a VM", tool)
            .withCure("Give the server's file or folder, or prepare its package.");
    RunRequest asked = TRY(requestWith(engine.home(), *arguments));
    Parcel parcel = TRY(collectTool(engine, tool, inputPaths(), asked));
    asked.mcp = TRY(mcp::planFor(engine.home(), tool, asked));
    asked.mcp->patienceSeconds = timeoutSeconds;
    TRY(asked.validate());
    return McpTarget{std::move(asked), std::move(parcel)};
}

void sayRemarks(const agent::Aftermath& aftermath)
{
    const RunResult& run = aftermath.run;
    if (const auto& first = aftermath.firstAttempt) {
        say(fmt::format("The server exited before it answered ({}), so it was started once more, without "
                        "server/discover.",
                        first->id));
        for (const Finding& finding : first->findings.value_or(std::vector<Finding>()))
            say("Finding of that first run, " + inWords(finding));
    }
    if (const auto& exchange = aftermath.exchange) {
        if (const auto stray = std::ranges::find(exchange->lines, mcp::LineKind::Stray, &mcp::Line::kind);
            stray != exchange->lines.end())
            say(fmt::format("Ignored {} stray line{} on the server's stdout, beginning with: {}",
                            exchange->strayLines, exchange->strayLines == 1 ? "" : "s",
                            stray->text.substr(0, 100)));
        if (exchange->problem && run.status != RunState::Cancelled)
            sayLastWords(aftermath.standardError);
        if (exchange->pin == mcp::PinState::First)
            say("These tool definitions are now pinned.");
        if (exchange->pin == mcp::PinState::Changed) {
            say("The tools have changed since they were pinned:");
            sayLines(changesInWords(exchange->changes));
            say(fmt::format("To accept the change: mayfly mcp pin {}", run.id));
        }
    }
    // The summary has a lone finding.
    if (run.findings && run.findings->size() > 1) {
        for (const Finding& finding : *run.findings)
            say("Finding, " + inWords(finding));
    }
    say(fmt::format("{} ({})", aftermath.summary(), run.id));
}

void addMcp(Command parent)
{
    const Command mcp = parent.subcommand("mcp", "Vet an MCP server, or give an agent tools that run in VMs");
    for (const auto add : {addMcpList, addMcpCall, addMcpShow, addMcpPin, addMcpForAgents})
        add(mcp);
}

} // namespace mayfly::cli
