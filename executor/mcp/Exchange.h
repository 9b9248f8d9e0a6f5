#pragma once

#include "evidence/Blobs.h"
#include "mcp/Tool.h"
#include "records/RunResult.h"

namespace mayfly::mcp {

enum class LineKind {
    Sent,
    Received,
    /// On the server's stdout, and no message.
    Stray,
};

constexpr auto namesOf(LineKind)
{
    return std::to_array<std::string_view>({"sent", "received", "stray"});
}

struct Line {
    /// Since the server started.
    int64_t atMs = 0;
    LineKind kind{};
    std::string text;
    MAYFLY_FIELDS(atMs, kind, text)
};

/// A call that was made. With neither a result nor an error, it was never answered.
struct Call {
    std::string tool;
    /// These three are JSON objects. The error is JSON-RPC's, with a code and a message.
    std::string arguments;
    std::optional<std::string> result;
    std::optional<std::string> error;
    int64_t sentAtMs = 0;
    std::optional<int64_t> answeredAtMs;
    MAYFLY_FIELDS(tool, arguments, result, error, sentAtMs, answeredAtMs)

    /// It has a result, without `isError`.
    [[nodiscard]] bool succeeded() const;
    /// The answer for a person: its text, with a line in brackets for each part that is not text. Hostile.
    [[nodiscard]] std::string answerInWords() const;
};

enum class PinState {
    /// The tools were never listed.
    Unknown,
    /// This run pinned them.
    First,
    Same,
    Changed,
};

constexpr auto namesOf(PinState)
{
    return std::to_array<std::string_view>({"unknown", "first", "same", "changed"});
}

/// All that was said to and by an MCP server in one run, as the host saw it. What the server said is hostile.
struct Exchange {
    /// As in the plan.
    std::string server;
    /// Of the protocol. Empty if the server never got so far.
    std::string revision;
    std::string serverName;
    std::string serverVersion;
    std::string instructions;
    /// Only once the listing is whole.
    std::optional<std::vector<Tool>> tools;
    PinState pin{};
    std::vector<ToolChange> changes;
    std::vector<Call> calls;
    /// Why not all of the plan was done. The run's `reason` says so too.
    std::optional<std::string> problem;
    /// The server ended on being sent `server/discover`, as some older ones do. Nothing was called, so the
    /// plan can be tried with `skipDiscovery`, in a new run.
    bool endedAtDiscovery = false;
    std::vector<Line> lines;
    int64_t strayLines = 0;
    /// Lines that answer nothing are cut short, and past a limit left out. The run's stdout has them whole.
    int64_t linesLeftOut = 0;
    MAYFLY_FIELDS(server, revision, serverName, serverVersion, instructions, tools, pin, changes, calls,
                  problem, endedAtDiscovery, lines, strayLines, linesLeftOut)
};

/// `blobs::readerOf(home.evidence())` reads a home's blobs, and `Dossier::stream` a dossier's. It blocks, and
/// fails for a run that has no `exchangeSha256`.
Result<Exchange> readExchange(const BlobReader& reader, const RunResult& run);

} // namespace mayfly::mcp
