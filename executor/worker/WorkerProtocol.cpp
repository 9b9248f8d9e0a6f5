#include "worker/WorkerProtocol.h"

namespace mayfly::worker {

JailPlan jailPlan(std::string id)
{
    return {.id = std::move(id), .program = "mayfly-worker", .workFolderBytes = largestFile};
}

} // namespace mayfly::worker
