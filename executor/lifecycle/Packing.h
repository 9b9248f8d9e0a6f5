#pragma once

#include "lifecycle/Custody.h"
#include "payload/RunRequest.h"
#include "worker/WorkerProtocol.h"

#include <future>

namespace mayfly {

struct PackedDrive {
    worker::PackedPayload contents;
    /// Sealed.
    Fd drive;
    std::string sha256;
    /// The proof that the worker's jail is gone, which is under way. No tool may start before it.
    std::future<Status> jailIsGone;
};

/// Has a jailed worker unpack and lay out the parcel.
Result<PackedDrive> packDrive(Custody& custody, const std::string& runId, const Parcel& parcel,
                              const RunRequest& request, ProviderKind provider, int cancelFd);

} // namespace mayfly
