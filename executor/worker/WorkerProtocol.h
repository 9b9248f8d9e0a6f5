#pragma once

#include "image/Image.h"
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
    /// Otherwise all the entries are inputs, and the reply is empty.
    bool hasTool = true;
    /// A Pod can mount nothing, so it has a drive of another form.
    bool forPod = false;
    MAYFLY_FIELDS(entries, entry, archivePassword, hasTool, forPod)
};

struct PackedLayer {
    /// Those that can be run.
    std::map<std::string, Launch> commands;
    MAYFLY_FIELDS(commands)
};

/// Turns the attached archive, which a build left, into the attached drive.
struct PackLayer {
    using Reply = PackedLayer;
    static inline const std::string archiveAttachment = "archive";
    static inline const std::string driveAttachment = "drive";

    /// The path of each in the archive, as the build claims.
    std::map<std::string, std::string> commands;
    MAYFLY_FIELDS(commands)
};

/// What an exported image holds besides its parts. Neither has been checked.
struct ExportedPapers {
    std::string token;
    std::string signerPem;
    MAYFLY_FIELDS(token, signerPem)
};

/// None was chosen, so nothing was made.
struct SeveralImages {
    std::vector<std::string> references;
    MAYFLY_FIELDS(references)
};

/// A description has only what the root filesystem tells.
using ImageFindings = std::variant<ImageDescription, ExportedPapers, SeveralImages>;

/// Turns a Debian root filesystem, as a tar stream, into the attached image parts.
struct AssembleImage {
    using Reply = ImageFindings;
};

/// Reads a tar stream. An exported image gives all the attached parts; an OCI layout or a `docker save`
/// archive, only the root.
struct ImportImage {
    using Reply = ImageFindings;
    /// Which container image, where there are several.
    std::string reference;
    MAYFLY_FIELDS(reference)
};

/// Turns the attached root of an image, and a runner with its settings, into the attached OCI layer.
struct ExportLayer {
    using Reply = void;
    static inline const std::string runnerAttachment = "runner";
    static inline const std::string layerAttachment = "layer";

    std::string runnerSettings;
    MAYFLY_FIELDS(runnerSettings)
};

/// Shows that this host can jail.
struct Ping {
    using Reply = void;
};

using Job = std::variant<PackPayload, PackLayer, AssembleImage, ImportImage, ExportLayer, Ping>;

/// No file that a worker writes can be larger.
inline constexpr int64_t largestFile = 2 * gib;

JailPlan jailPlan(std::string id);

} // namespace mayfly::worker
