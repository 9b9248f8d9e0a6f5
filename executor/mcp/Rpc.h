#pragma once

#include "base/Text.h"
#include "mcp/JsonObject.h"

#include <array>

/// What both ends of MCP over stdio share: JSON-RPC 2.0, one message a line.
namespace mayfly::mcp {

/// It has no opening. Each request names it in `_meta`.
inline constexpr std::string_view modernRevision = "2026-07-28";
/// These open with `initialize`. Newest first.
inline constexpr auto olderRevisions =
    std::to_array<std::string_view>({"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"});

namespace meta {
inline constexpr const char* revision = "io.modelcontextprotocol/protocolVersion";
inline constexpr const char* clientCapabilities = "io.modelcontextprotocol/clientCapabilities";
inline constexpr const char* clientInfo = "io.modelcontextprotocol/clientInfo";
inline constexpr const char* serverInfo = "io.modelcontextprotocol/serverInfo";
inline constexpr const char* runId = "mayfly/run_id";
} // namespace meta

enum class RpcCode {
    Unreadable = -32700,
    InvalidRequest = -32600,
    NoSuchMethod = -32601,
    InvalidParams = -32602,
    Internal = -32603,
    UnsupportedRevision = -32022,
};

/// Mayfly's name and version.
JsonObject ownIdentity();

/// With an id, it is a request.
JsonObject notification(std::string_view method, const JsonObject& params);
/// With an id, each of these is a response.
JsonObject success(const JsonObject& result);
JsonObject failure(const JsonObject& error);
JsonObject rpcError(RpcCode code, std::string_view message);

/// Cuts a stream into lines, without their ends and blank ones, and holds no more than one.
class LineCutter {
public:
    static constexpr int64_t longestLine = 16 * mib;

    /// A line that is too long is an error as soon as that is known, and the rest of it is skipped.
    std::vector<Result<std::string>> take(std::string_view bytes);

private:
    std::string m_line;
    bool m_skipping = false;
};

} // namespace mayfly::mcp
