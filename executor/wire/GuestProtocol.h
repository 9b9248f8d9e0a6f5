#pragma once

#include "base/Result.h"
#include "base/Text.h"
#include "records/Trace.h"
#include "wire/TunnelProtocol.h"

#include <array>
#include <variant>
#include <vector>

/// What the engine and the guest init say to each other, in this order:
///
///     Greet > Hello        any number of times; a template is saved after one
///     Prepare > Ready
///     Start > output, Gauges, TraceBatch and InputTaken, until Exited.
///                          Meanwhile Input, InputEnd, Resize and Stop.
///     ListArtifacts > an ArtifactOffer for each, then OffersEnd.
///     FetchArtifacts > ArtifactData, file after file, until all are whole.
///                          These two once more, if dropped files are kept.
///
/// A spare goes through all of that for a rehearsal, then StandBy > Hello, and begins again.
/// The messages of TunnelProtocol.h flow both ways between Start and Exited.
/// The guest may send an Error at any time, and then says no more.
namespace mayfly::guest {

inline constexpr std::string_view payloadSerial = "payload";
inline constexpr std::string_view scratchSerial = "scratch";
inline constexpr std::string_view imageSerial = "image";
inline constexpr std::string_view layerSerial = "layer";

inline constexpr std::string_view layerFolder = "/workspace/layer";

inline constexpr int64_t chunkBytes = 64 * kib;
inline constexpr size_t largestFromGuest = 2 * chunkBytes;
inline constexpr size_t largestToGuest = 8 * mib;
/// Stdin that may be on its way before the guest has said that the tool took it.
inline constexpr int64_t inputWindow = 4 * chunkBytes;

/// The guest lists no folder of artifacts past these. The host's own rules for paths are no looser.
inline constexpr size_t deepestPath = 64;
inline constexpr size_t longestPath = 2048;

struct Greet {
    /// This guest will be a template, so what it reads now, its clones need not.
    bool warmCaches = false;
    MAYFLY_FIELDS(warmCaches)
};

struct Hello {};

struct Confinement {
    int64_t uid = 0;
    int64_t gid = 0;
    int64_t memoryBytes = 0;
    int64_t processes = 0;
    int64_t openFiles = 0;
    int64_t diskBytes = 0;
    int64_t inodes = 0;
    MAYFLY_FIELDS(uid, gid, memoryBytes, processes, openFiles, diskBytes, inodes)

    bool operator==(const Confinement&) const = default;
};

/// Of the tool's terminal.
struct Resize {
    int64_t columns = 0;
    int64_t rows = 0;
    MAYFLY_FIELDS(columns, rows)
};

/// A file that is planted for the tool to find.
struct Decoy {
    std::string path;
    std::string content;
    int64_t ageSeconds = 0;
    MAYFLY_FIELDS(path, content, ageSeconds)
};

struct Prepare {
    std::string entropy;
    std::string hostName;
    int64_t nanosecondsSinceEpoch = 0;
    int64_t driveBytes = 0;
    std::string driveSha256;
    Confinement confinement;
    std::vector<std::string> command;
    std::vector<std::string> environment;
    /// Without one, the standard streams are pipes.
    std::optional<Resize> terminal;
    std::vector<Decoy> decoys;
    bool trace = false;
    /// Otherwise the layer drive is blank.
    bool hasLayer = false;
    NetworkOrder network;
    /// The drive holds Mayfly's own scripts, and the run comes later, with the same confinement and decoys.
    bool isRehearsal = false;
    MAYFLY_FIELDS(entropy, hostName, nanosecondsSinceEpoch, driveBytes, driveSha256, confinement, command,
                  environment, terminal, decoys, trace, hasLayer, network, isRehearsal)
};

struct StandBy {
    /// If there is one, it is started now, and held until Start.
    std::vector<std::string> command;
    std::vector<std::string> environment;
    MAYFLY_FIELDS(command, environment)
};

/// Read back from the guest's kernel while the tool's process waits to execute.
struct Ready {
    std::string kernel;
    std::string bootId;
    std::string driveSha256;
    Confinement confinement;
    bool hasCapabilities = true;
    bool noNewPrivileges = false;
    bool seccompFiltered = false;
    std::vector<std::string> networkInterfaces;
    /// Why the tool is not traced.
    std::optional<std::string> whyUntraced;
    bool startedAhead = false;
    MAYFLY_FIELDS(kernel, bootId, driveSha256, confinement, hasCapabilities, noNewPrivileges, seccompFiltered,
                  networkInterfaces, whyUntraced, startedAhead)
};

struct Start {};

struct Input {
    std::string bytes;
    MAYFLY_FIELDS(bytes)
};

struct InputEnd {};

struct InputTaken {
    int64_t bytes = 0;
    MAYFLY_FIELDS(bytes)
};

struct Output {
    bool isStderr = false;
    std::string bytes;
    MAYFLY_FIELDS(isStderr, bytes)
};

struct Gauges {
    int64_t memoryBytes = 0;
    int64_t diskBytes = 0;
    int64_t processes = 0;
    /// Only from a Pod, whose time the host cannot measure.
    int64_t cpuMs = 0;
    MAYFLY_FIELDS(memoryBytes, diskBytes, processes, cpuMs)
};

/// Its text is any bytes. What a process did comes before its later output, and all comes before Exited.
struct TraceBatch {
    std::vector<TraceEvent> events;
    /// Since the batch before.
    int64_t lostEvents = 0;
    /// Why the tool is not traced. No other batch follows.
    std::optional<std::string> gap;
    MAYFLY_FIELDS(events, lostEvents, gap)
};

/// SIGTERM now, and SIGKILL after the grace period.
struct Stop {
    int64_t graceSeconds = 0;
    MAYFLY_FIELDS(graceSeconds)
};

/// The limits at which a call fails and the tool runs on.
enum class Quota { Disk, Inodes, Processes, OpenFiles };

constexpr auto namesOf(Quota)
{
    return std::to_array<std::string_view>({"disk_mib", "inodes", "processes", "open_files"});
}

/// Sent once the tool's whole process tree is dead and all its output is sent.
struct Exited {
    /// 128 plus the signal, if one ended it.
    int64_t code = 0;
    bool outOfMemory = false;
    std::vector<Quota> quotasReached;
    Gauges peaks;
    MAYFLY_FIELDS(code, outOfMemory, quotasReached, peaks)
};

struct ListArtifacts {
    int64_t most = 0;
    /// Asks instead for the files that the tool left anywhere else, by their paths from the root.
    bool dropped = false;
    MAYFLY_FIELDS(most, dropped)
};

enum class FileType { Regular, Link, Special, UnreadFolder };

constexpr auto namesOf(FileType)
{
    return std::to_array<std::string_view>({"regular", "link", "special", "unread folder"});
}

struct ArtifactOffer {
    std::string path;
    FileType type{};
    int64_t size = 0;
    MAYFLY_FIELDS(path, type, size)
};

struct OffersEnd {
    int64_t omitted = 0;
    MAYFLY_FIELDS(omitted)
};

struct FetchArtifacts {
    /// Positions among the offers.
    std::vector<int64_t> wanted;
    MAYFLY_FIELDS(wanted)
};

struct ArtifactData {
    std::string bytes;
    MAYFLY_FIELDS(bytes)
};

/// Only to a Pod's runner, which leaves the reference as its last words and ends.
struct Finish {
    std::string executionReceiptRef;
    MAYFLY_FIELDS(executionReceiptRef)
};

using ToGuest = std::variant<Greet, Prepare, Start, Input, InputEnd, Stop, ListArtifacts, FetchArtifacts,
                             Resize, StreamMessage, StandBy, Finish>;
using FromGuest = std::variant<Error, Hello, Ready, Output, InputTaken, Gauges, Exited, ArtifactOffer,
                               OffersEnd, ArtifactData, TraceBatch, TunnelMessage>;

} // namespace mayfly::guest
