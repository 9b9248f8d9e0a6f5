#pragma once

#include "lifecycle/Custody.h"
#include "payload/RunRequest.h"
#include "worker/WorkerProtocol.h"

namespace mayfly {

struct PackedDrive {
    worker::PackedPayload contents;
    /// Sealed.
    Fd drive;
    std::string sha256;
};

/// Has a jailed worker unpack and lay out the parcel, and proves that its jail is gone.
Result<PackedDrive> packDrive(Custody& custody, const std::string& runId, const Parcel& parcel,
                              const RunRequest& request, int cancelFd);

} // namespace mayfly
