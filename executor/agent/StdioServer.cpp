#include "agent/StdioServer.h"

#include <unistd.h>

#include <list>
#include <mutex>
#include <thread>

namespace mayfly::agent {
namespace {

using mcp::JsonObject;
using mcp::RpcCode;

constexpr size_t mostAtOnce = 64;
constexpr Seconds progressPeriod{2};

JsonObject refusal(RpcCode code, std::string_view message)
{
    return mcp::failure(mcp::rpcError(code, message));
}

struct Request {
    /// JSON.
    std::string id = "null";
    std::string method;
    JsonObject params;
    /// Only the newer generation names one in each request.
    std::optional<std::string> revision;
};

/// A request that takes a VM, or may.
struct Job {
    Job(const EngineClient& engine, Request asked)
        : request(std::move(asked))
        , progressToken(request.params.object("_meta").json("progressToken"))
        , errand(engine)
    {
    }

    const Request request;
    const std::string progressToken;
    Errand errand;
    int64_t progress = 0;
    std::atomic<bool> done = false;
    std::jthread thread;
};

class StdioServer {
public:
    StdioServer(const EngineClient& engine, Toolbox& toolbox, const Event& stop)
        : m_engine(engine)
        , m_toolbox(toolbox)
        , m_stop(stop)
    {
    }

    void run()
    {
        mcp::LineCutter cutter;
        for (Deadline nextProgress = progressPeriod; !m_stop.raised();) {
            std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN}, {m_stop.fd(), POLLIN}}};
            waitForAny(watched, nextProgress);
            m_jobs.remove_if([](const Job& job) { return job.done.load(); });
            if (nextProgress.passed()) {
                nextProgress = progressPeriod;
                tellProgress();
            }
            if (watched[0].revents == 0)
                continue;
            const std::string bytes = readSome(STDIN_FILENO, 64 * kib).value_or("");
            for (const Result<std::string>& line : cutter.take(bytes.empty() ? "\n" : bytes))
                take(line ? JsonObject::parse(*line) : Failure(line.error()));
            if (bytes.empty())
                break;
        }
        for (Job& job : m_jobs)
            job.errand.cancel();
        m_jobs.clear();
    }

private:
    void take(const Result<JsonObject>& message)
    {
        if (!message)
            return respond({}, refusal(RpcCode::Unreadable, message.error().message));
        const std::optional<std::string> method = message->text("method");
        const JsonObject params = message->object("params");
        if (method && message->has("id"))
            return begin(
                {message->json("id"), *method, params, params.object("_meta").text(mcp::meta::revision)});
        if (!method && !message->has("result") && !message->has("error"))
            return respond({message->has("id") ? message->json("id") : "null"},
                           refusal(RpcCode::InvalidRequest, "a request needs a method"));
        for (Job& job : m_jobs) {
            if (method == "notifications/cancelled" && job.request.id == params.json("requestId"))
                job.errand.cancel();
        }
    }

    void begin(Request request)
    {
        if (const std::optional<JsonObject> response = answerAtOnce(request))
            return respond(request, *response);
        Job& job = m_jobs.emplace_back(m_engine, std::move(request));
        job.thread = std::jthread([this, &job] {
            const JsonObject response = work(job.request, job.errand);
            const std::scoped_lock lock(m_output);
            if (!job.errand.cancelled())
                respond(job.request, response);
            job.done = true;
        });
    }

    [[nodiscard]] std::optional<JsonObject> answerAtOnce(const Request& request) const
    {
        const std::vector supported{mcp::modernRevision};
        if (request.revision && request.revision != mcp::modernRevision)
            return mcp::failure(
                mcp::rpcError(RpcCode::UnsupportedRevision, "Unsupported protocol version")
                    .set("data",
                         JsonObject().set("supported", supported).set("requested", request.revision)));
        JsonObject offer;
        offer.set("capabilities", JsonObject().set("tools", JsonObject()))
            .set("instructions", m_toolbox.instructions());
        if (request.method == "server/discover")
            return mcp::success(offer.set("supportedVersions", supported));
        if (request.method == "initialize") {
            const std::string wanted = request.params.text("protocolVersion").value_or("");
            offer.set("protocolVersion",
                      contains(mcp::olderRevisions, wanted) ? wanted : mcp::olderRevisions.front());
            return mcp::success(offer.set("serverInfo", mcp::ownIdentity()));
        }
        if (request.method == "ping")
            return mcp::success({});
        if (request.method != "tools/list" && request.method != "tools/call")
            return refusal(RpcCode::NoSuchMethod, "Method not found");
        if (m_jobs.size() >= mostAtOnce)
            return refusal(RpcCode::Internal, fmt::format("{} requests are under way already", mostAtOnce));
        return std::nullopt;
    }

    JsonObject work(const Request& request, Errand& errand)
    {
        const auto tools = m_toolbox.tools(errand);
        if (!tools)
            return refusal(RpcCode::Internal, tools.error().text());
        if (request.method == "tools/list")
            return mcp::success(JsonObject().setJson("tools", mcp::listOf(*tools)));

        const std::string name = request.params.text("name").value_or("");
        const mcp::Tool* tool = mcp::toolNamed(*tools, name);
        if (!tool)
            return refusal(RpcCode::InvalidParams, "Unknown tool: " + name.substr(0, 200));
        const std::string given = request.params.json("arguments");
        const auto arguments = JsonObject::parse(given.empty() || given == "null" ? "{}" : given);
        if (!arguments)
            return refusal(RpcCode::InvalidParams, "the arguments must be an object");
        const auto response = m_toolbox.call(*tool, *arguments, errand);
        return response ? *response : mcp::success(textResult(response.error().text(), true));
    }

    /// A client can put off its own timeout by it, and a VM may be slow to start or wait in the queue.
    void tellProgress()
    {
        const std::scoped_lock lock(m_output);
        for (Job& job : m_jobs) {
            if (!job.progressToken.empty() && !job.done && !job.errand.cancelled())
                send(mcp::notification("notifications/progress",
                                       JsonObject()
                                           .setJson("progressToken", job.progressToken)
                                           .set("progress", ++job.progress)));
        }
    }

    void respond(const Request& request, JsonObject response)
    {
        if (response.has("result") && (request.revision || request.method == "server/discover")) {
            JsonObject result = response.object("result").set("resultType", "complete");
            result.set("_meta", result.object("_meta").set(mcp::meta::serverInfo, mcp::ownIdentity()));
            if (request.method == "server/discover" || request.method == "tools/list")
                result.set("ttlMs", int64_t{0}).set("cacheScope", "private");
            response.set("result", result);
        }
        send(response.setJson("id", request.id));
    }

    void send(const JsonObject& message)
    {
        const std::scoped_lock lock(m_output);
        if (!writeAll(STDOUT_FILENO, message.encoded() + "\n"))
            m_stop.raise();
    }

    const EngineClient& m_engine;
    Toolbox& m_toolbox;
    const Event& m_stop;
    /// Also keeps a job's progress from following its response.
    std::recursive_mutex m_output;
    /// Only the reading thread adds and removes.
    std::list<Job> m_jobs;
};

} // namespace

void serveOnStdio(const EngineClient& engine, Toolbox& toolbox, const Event& stop)
{
    StdioServer(engine, toolbox, stop).run();
}

} // namespace mayfly::agent
