#pragma once

#include "mcp/Exchange.h"
#include "mcp/Listing.h"
#include "mcp/Rpc.h"
#include "payload/McpPlan.h"

namespace mayfly::mcp {

/// The client's side of one plan, in either generation of the protocol. It does no I/O and reads no clock: it
/// is told what the server printed and what time it is, and says what to write.
class Conversation {
public:
    /// How long `server/discover` is the only question. A slow start cannot be told from an older server that
    /// ignores it, so `initialize` then follows, and the first good answer to either counts.
    static constexpr int64_t discoveryHeadStartMs = 2000;
    static constexpr int64_t mostBytesHeard = 64 * mib;
    static constexpr int64_t mostServerRequests = 1000;
    /// Of stray lines and other lines that nobody asked for.
    static constexpr int64_t mostAsidesKept = 1000;

    explicit Conversation(McpPlan plan);

    void passTime(int64_t nowMs);
    void hear(std::string_view bytes);
    void noteExit(int64_t code);
    /// Something other than the server ended the run.
    void breakOff();

    /// What is next for the server's stdin.
    [[nodiscard]] std::string takeSpeech() { return std::exchange(m_speech, {}); }
    [[nodiscard]] bool over() const { return m_done || m_exchange.problem; }
    [[nodiscard]] bool ranOutOfPatience() const { return m_ranOutOfPatience; }
    [[nodiscard]] const Exchange& exchange() const { return m_exchange; }

private:
    using Handler = Status (Conversation::*)(const JsonObject& response);

    Status takeLine(std::string line);
    Status answerRequest(const JsonObject& request);
    Status takeDiscovery(const JsonObject& response);
    Status takeInitialization(const JsonObject& response);
    Status takePage(const JsonObject& response);
    Status takeCallAnswer(const JsonObject& response);

    void initialize();
    void open(std::string_view revision, const JsonObject& identity, const JsonObject& result);
    Status callNext();
    void ask(std::string_view method, JsonObject params, Handler handler);
    void say(const JsonObject& message);
    void keepAside(LineKind kind, std::string_view line);
    [[nodiscard]] std::string awaited() const;
    void giveUp(const std::string& problem);

    const McpPlan m_plan;
    Exchange m_exchange;
    LineCutter m_cutter;
    Listing m_listing;
    std::string m_speech;
    /// By the JSON of their ids. There are two only while discovery and initialization race.
    std::map<std::string, Handler> m_questions;
    std::optional<Error> m_initializationRefused;
    int64_t m_lastId = 0;
    int64_t m_nowMs = 0;
    int64_t m_askedAtMs = 0;
    int64_t m_bytesHeard = 0;
    int64_t m_serverRequests = 0;
    int64_t m_asides = 0;
    bool m_initializationSent = false;
    bool m_ranOutOfPatience = false;
    bool m_done = false;
};

} // namespace mayfly::mcp
