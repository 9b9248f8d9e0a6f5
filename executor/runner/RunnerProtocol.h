#pragma once

#include "base/Result.h"

/// A Pod's runner connects to the broker by TLS and sends its run's id and a line feed. The broker then
/// passes the stream to the engine:
///
///     Hello > Charter, Prepare, and a Cargo for each part of the drive > Ready
///
/// The rest is as in GuestProtocol.h from Start on, and ends with Finish.
namespace mayfly::runner {

/// Raise it with any change to these messages or to the guest's, since a runner stays in its image.
inline constexpr int64_t protocolVersion = 1;

inline constexpr std::string_view programFile = "/mayfly/runner";
inline constexpr std::string_view settingsFile = "/mayfly/runner.json";
inline constexpr std::string_view terminationLog = "/dev/termination-log";

/// What the runner's first line of log begins with. The fingerprint of its certificate follows.
inline constexpr std::string_view announcement = "certificate ";

/// A drive is the size of a list of ParcelEntry in so many digits, that list, and then the entries' bytes.
inline constexpr int64_t sizeDigits = 12;

/// They are part of the image, so the policy's digest pins whom a runner trusts. None is a secret.
struct Settings {
    /// The digest of the image that was exported.
    std::string image;
    std::string broker;
    std::string brokerAuthority;
    std::string receiptKey;
    MAYFLY_FIELDS(image, broker, brokerAuthority, receiptKey)
};

/// It must never change.
struct Hello {
    int64_t protocol = protocolVersion;
    std::string image;
    MAYFLY_FIELDS(protocol, image)
};

struct Charter {
    /// Compact JWS.
    std::string manifest;
    MAYFLY_FIELDS(manifest)
};

struct Cargo {
    std::string bytes;
    MAYFLY_FIELDS(bytes)
};

/// The Pod's termination message.
struct LastWords {
    std::string executionReceiptRef;
    MAYFLY_FIELDS(executionReceiptRef)
};

} // namespace mayfly::runner
