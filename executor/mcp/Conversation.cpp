#include "mcp/Conversation.h"

#include "base/Sha256.h"

namespace mayfly::mcp {
namespace {

JsonObject envelope()
{
    return JsonObject()
        .set(meta::revision, modernRevision)
        .set(meta::clientCapabilities, JsonObject())
        .set(meta::clientInfo, ownIdentity());
}

std::string excerpt(const std::optional<std::string>& hostile)
{
    return hostile.value_or("").substr(0, 200);
}

Result<JsonObject> resultOf(const JsonObject& response, std::string_view subject)
{
    if (response.has("error"))
        return refuse("the server refused {}: {}", subject,
                      excerpt(response.object("error").text("message")));
    auto result = JsonObject::parse(response.json("result"));
    if (!result)
        return refuse("the server's answer to {} has no result", subject);
    const std::string type = result->text("resultType").value_or("complete");
    if (type == "input_required")
        return refuse("the server wants more input for {}, and Mayfly has none to give", subject);
    if (type != "complete")
        return refuse("the server's answer to {} is of the unknown type {}", subject, excerpt(type));
    return result;
}

} // namespace

Conversation::Conversation(McpPlan plan)
    : m_plan(std::move(plan))
    , m_exchange{m_plan.server}
{
    if (m_plan.skipDiscovery)
        initialize();
    else
        ask("server/discover", JsonObject().set("_meta", envelope()), &Conversation::takeDiscovery);
}

void Conversation::passTime(int64_t nowMs)
{
    m_nowMs = nowMs;
    if (over())
        return;
    if (m_plan.patienceSeconds > 0 && nowMs - m_askedAtMs >= m_plan.patienceSeconds * 1000) {
        m_ranOutOfPatience = true;
        giveUp(fmt::format("the server did not answer {} within {} s", awaited(), m_plan.patienceSeconds));
    } else if (m_exchange.revision.empty() && !m_initializationSent && nowMs >= discoveryHeadStartMs) {
        initialize();
    }
}

void Conversation::hear(std::string_view bytes)
{
    m_bytesHeard += std::ssize(bytes);
    if (m_bytesHeard > mostBytesHeard)
        return giveUp("the server printed more than the limit of " + sizeInWords(mostBytesHeard));
    for (Result<std::string>& line : m_cutter.take(bytes)) {
        if (!line)
            giveUp("on the server's stdout, " + line.error().message);
        else if (const Status taken = takeLine(std::move(*line)); !taken)
            giveUp(taken.error().message);
    }
}

void Conversation::noteExit(int64_t code)
{
    hear("\n");
    if (over())
        return;
    m_exchange.endedAtDiscovery = !m_plan.skipDiscovery && m_exchange.revision.empty();
    giveUp(fmt::format("the server exited with status {} before it answered {}", code, awaited()));
}

void Conversation::breakOff()
{
    if (!over())
        giveUp("the server had not answered " + awaited());
}

Status Conversation::takeLine(std::string line)
{
    const bool couldBeMessage = line.starts_with('{') && mentions(line, R"("jsonrpc")");
    const auto message = couldBeMessage ? JsonObject::parse(line) : JsonObject();
    if (!message || !message->has("jsonrpc")) {
        ++m_exchange.strayLines;
        keepAside(LineKind::Stray, line);
        // It may be the answer, which would be awaited in vain.
        return message
                   ? Status()
                   : refuse("a message from the server cannot be read: {}", excerpt(message.error().message));
    }
    const bool isRequest = message->has("method") && message->has("id");
    auto question = message->has("method") ? decltype(m_questions)::node_type()
                                           : m_questions.extract(message->json("id"));
    if (question.empty() || over()) {
        keepAside(LineKind::Received, line);
        return isRequest && !over() ? answerRequest(*message) : Status();
    }
    m_exchange.lines.push_back({m_nowMs, LineKind::Received, std::move(line)});
    m_askedAtMs = m_nowMs;
    return (this->*question.mapped())(*message);
}

Status Conversation::answerRequest(const JsonObject& request)
{
    if (++m_serverRequests > mostServerRequests)
        return refuse("the server made more requests than the limit of {}", mostServerRequests);
    JsonObject response = request.text("method") == "ping"
                              ? success({})
                              : failure(rpcError(RpcCode::NoSuchMethod, "Method not found"));
    say(response.setJson("id", request.json("id")));
    return {};
}

Status Conversation::takeDiscovery(const JsonObject& response)
{
    const JsonObject result = response.object("result");
    // Searched as text, since a list of millions would take a gigabyte to split.
    const std::string offered = response.has("error")
                                    ? response.object("error").object("data").json("supported")
                                    : result.json("supportedVersions");
    if (mentions(offered, json::encode(modernRevision)))
        open(modernRevision, result.object("_meta").object(meta::serverInfo), result);
    else if (m_initializationRefused)
        return Failure(*m_initializationRefused);
    else if (!m_initializationSent)
        initialize();
    return {};
}

void Conversation::initialize()
{
    JsonObject params;
    params.set("protocolVersion", olderRevisions.front()).set("capabilities", JsonObject());
    // Without it, a slow server of both generations would fall back to the older, whose definitions may
    // differ.
    if (!m_questions.empty())
        params.set("_meta", envelope());
    m_initializationSent = true;
    ask("initialize", params.set("clientInfo", ownIdentity()), &Conversation::takeInitialization);
}

Status Conversation::takeInitialization(const JsonObject& response)
{
    const auto result = resultOf(response, "initialize");
    if (!result) {
        m_initializationRefused = result.error();
        return m_questions.empty() ? Failure(result.error()) : Status();
    }
    const std::string revision = result->text("protocolVersion").value_or("");
    if (!contains(olderRevisions, revision))
        return refuse("the server speaks the unknown revision \"{}\" of the protocol", excerpt(revision));
    say(notification("notifications/initialized", {}));
    open(revision, result->object("serverInfo"), *result);
    return {};
}

void Conversation::open(std::string_view revision, const JsonObject& identity, const JsonObject& result)
{
    m_questions.clear();
    m_initializationRefused.reset();
    m_exchange.revision = revision;
    m_exchange.serverName = identity.text("name").value_or("");
    m_exchange.serverVersion = identity.text("version").value_or("");
    m_exchange.instructions = result.text("instructions").value_or("");
    ask("tools/list", {}, &Conversation::takePage);
}

Status Conversation::takePage(const JsonObject& response)
{
    // A server may have only prompts or resources.
    const bool hasNoTools =
        response.object("error").json("code") == std::to_string(static_cast<int>(RpcCode::NoSuchMethod));
    if (!hasNoTools) {
        if (const auto cursor = TRY(m_listing.addPage(TRY(resultOf(response, "tools/list"))))) {
            ask("tools/list", JsonObject().set("cursor", *cursor), &Conversation::takePage);
            return {};
        }
    }
    m_exchange.tools = TRY(std::move(m_listing).finish());
    return callNext();
}

Status Conversation::callNext()
{
    m_done = m_exchange.calls.size() == m_plan.calls.size();
    if (m_done)
        return {};
    const McpCall& call = m_plan.calls[m_exchange.calls.size()];
    const Tool* listed = toolNamed(*m_exchange.tools, call.tool);
    if (call.definitionSha256 && (!listed || sha256Hex(listed->definition) != call.definitionSha256))
        return refuse("the server does not define {} as it was pinned, so it was not called",
                      excerpt(call.tool));
    const JsonObject arguments = JsonObject::of(call.arguments);
    m_exchange.calls.push_back({.tool = call.tool, .arguments = arguments.encoded(), .sentAtMs = m_nowMs});
    ask("tools/call", JsonObject().set("name", call.tool).set("arguments", arguments),
        &Conversation::takeCallAnswer);
    return {};
}

Status Conversation::takeCallAnswer(const JsonObject& response)
{
    Call& call = m_exchange.calls.back();
    call.answeredAtMs = m_nowMs;
    if (response.has("error"))
        call.error = response.object("error").encoded();
    else
        call.result = TRY(resultOf(response, awaited())).encoded();
    return callNext();
}

void Conversation::ask(std::string_view method, JsonObject params, Handler handler)
{
    if (m_exchange.revision == modernRevision)
        params.set("_meta", envelope());
    const std::string id = std::to_string(++m_lastId);
    m_questions.emplace(id, handler);
    say(notification(method, params).setJson("id", id));
}

void Conversation::say(const JsonObject& message)
{
    m_exchange.lines.push_back({m_nowMs, LineKind::Sent, message.encoded()});
    m_speech += m_exchange.lines.back().text + "\n";
}

void Conversation::keepAside(LineKind kind, std::string_view line)
{
    if (++m_asides > mostAsidesKept)
        ++m_exchange.linesLeftOut;
    else
        m_exchange.lines.push_back({m_nowMs, kind, std::string(line.substr(0, 4 * kib))});
}

std::string Conversation::awaited() const
{
    if (!m_exchange.calls.empty())
        return "the call of " + excerpt(m_exchange.calls.back().tool);
    return m_exchange.revision.empty() ? "its first request" : "tools/list";
}

void Conversation::giveUp(const std::string& problem)
{
    if (!over())
        m_exchange.problem = printable(m_initializationRefused ? m_initializationRefused->message : problem);
}

} // namespace mayfly::mcp
