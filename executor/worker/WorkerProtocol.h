#pragma once

#include "jail/JailPlan.h"
#include "payload/Launch.h"
#include "payload/Parcel.h"

#include <variant>

/// A worker does one job, in a jail of its own.
namespace mayfly::worker {

struct PackedPayload {
    Launch launch;
    int64_t scriptsNormalised = 0;
    MAYFLY_FIELDS(launch, scriptsNormalised)
};

/// Turns the attached parcel into the attached drive, unpacking the tool if it is an archive.
struct PackPayload {
    using Reply = PackedPayload;
    static inline const std::string parcelAttachment = "parcel";
    static inline const std::string driveAttachment = "drive";

    std::vector<ParcelEntry> entries;
    std::optional<std::string> entry;
    std::optional<std::string> archivePassword;
    MAYFLY_FIELDS(entries, entry, archivePassword)
};

/// Turns a root filesystem, as a tar stream, into the attached image parts. Gives each package's version.
struct AssembleImage {
    using Reply = std::map<std::string, std::string>;
};

/// Shows that this host can jail.
struct Ping {
    using Reply = void;
};

using Job = std::variant<PackPayload, AssembleImage, Ping>;

/// No file that a worker writes can be larger.
inline constexpr int64_t largestFile = 2 * gib;

JailPlan jailPlan(std::string id);

} // namespace mayfly::worker
