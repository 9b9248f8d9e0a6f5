#include "agent/CodeRunner.h"
#include "agent/StdioServer.h"
#include "agent/WrappedServer.h"
#include "api/Tool.h"
#include "cli/Interrupt.h"
#include "cli/Mcp.h"
#include "cli/Output.h"
#include "evidence/Trust.h"
#include "mcp/Pins.h"
#include "mcp/Snippet.h"

#include <unistd.h>

namespace mayfly::cli {
namespace {

agent::Toolbox::Witness witnessFor(const Home& home, const RunOptions& options)
{
    return [&home, &options](const agent::Aftermath& aftermath) {
        static std::mutex oneAtATime;
        const std::scoped_lock lock(oneAtATime);
        std::ignore = options.handOver(home, aftermath.run);
        sayRemarks(aftermath);
    };
}

/// The engine checks each run anyway, but then only the agent would hear of it.
Result<VerifiedPolicy> usablePolicy(const Home& home, const RunRequest& request)
{
    VerifiedPolicy policy = TRY(policyOf(home, request));
    TRY(policy->checkNotExpired().during("the policy " + policy->name));
    TRY(TRY(trustOf(home)).checkPolicy(policy.ref(), policy.token()));
    TRY(policy.permitsTenant(request.tenant));
    return policy;
}

Status warnUnlessPinned(const Home& home, const std::string& tool, const RunRequest& request)
{
    if (!TRY(mcp::pins::find(home, TRY(mcp::planFor(home, tool, request)).server)))
        say("Warning: No tools are pinned for this path, tenant, entry and arguments, so the agent would get "
            "whatever "
            "the server lists. Run `mayfly mcp list` with the same ones first.");
    return {};
}

int serveAgent(const EngineClient& engine, agent::Toolbox& toolbox)
{
    if (isatty(STDIN_FILENO) == 1)
        say("This is an MCP server, for an agent to start: see `mayfly mcp config`. Ctrl+C ends it.");
    const Event stop;
    const InterruptHandler interrupts([&stop] { stop.raise(); });
    agent::serveOnStdio(engine, toolbox, stop);
    return 0;
}

void addMcpWrap(Command parent)
{
    const Command command =
        parent.subcommand("wrap", "Stand in for a server, and run each of an agent's calls in a new VM");
    auto& options = command.make<McpOptions>();
    options.timeoutSeconds = 0;
    options.declareServer(command);
    command.does(
        [&options](const EngineClient& engine) -> Result<int> {
            McpTarget target = TRY(options.target(engine));
            TRY(usablePolicy(engine.home(), target.request));
            agent::WrappedServer server(engine.home(), std::move(target.request), std::move(target.parcel),
                                        witnessFor(engine.home(), options));
            say(fmt::format("Warning: {}", agent::WrappedServer::warning));
            return serveAgent(engine, server);
        },
        exit_status::refusedOrFailed);
}

void addMcpServe(Command parent)
{
    const Command command =
        parent.subcommand("serve", "Offer an agent tools that run Python, Node.js or shell code in a new VM");
    auto& options = command.make<RunOptions>();
    options.declare(command);
    command.does(
        [&options](const EngineClient& engine) -> Result<int> {
            const RunRequest request = TRY(options.requestWith(engine.home(), {}));
            const VerifiedPolicy policy = TRY(usablePolicy(engine.home(), request));
            // A wrong --input is for the user to hear of, and not the agent.
            TRY(Parcel::ofScript("main", "", options.inputPaths()));
            agent::CodeRunner runner(engine.home(), request, *policy, options.inputPaths(),
                                     witnessFor(engine.home(), options));
            return serveAgent(engine, runner);
        },
        exit_status::refusedOrFailed);
}

void addMcpConfig(Command parent)
{
    const Command command = parent.subcommand(
        "config", "Print the JSON that has an agent start `wrap` or, without a TOOL, `serve`");
    auto& options = command.make<RunOptions>();
    command.option("TOOL", options.tool, "The server to wrap");
    options.declareEntry(command);
    options.declareRequest(command);
    std::ignore = command.jsonFlag(); // it prints nothing else
    const auto& arguments = serverArguments(command);
    command.does([&](const EngineClient& engine) -> Result<int> {
        RunRequest request = TRY(options.requestWith(engine.home(), arguments));
        TRY(usablePolicy(engine.home(), request));
        if (options.tool.empty() && (request.entry || request.archivePassword || !arguments.empty()))
            return refuse("--entry, --archive-password and arguments need a TOOL");
        if (!options.tool.empty()) {
            TRY(collectTool(engine, options.tool, options.inputPaths(), request));
            TRY(warnUnlessPinned(engine.home(), options.tool, request));
            say(fmt::format("Warning: {}", agent::WrappedServer::warning));
        }
        return printJsonText(
            mcp::configurationSnippet(engine.home(), options.tool, request, options.inputPaths()));
    });
}

} // namespace

void addMcpForAgents(Command mcp)
{
    for (const auto add : {addMcpWrap, addMcpServe, addMcpConfig})
        add(mcp);
}

} // namespace mayfly::cli
