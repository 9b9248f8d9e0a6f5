#include "supervisor/SupervisorProtocol.h"

namespace mayfly::supervisor {

JailPlan jailPlan(std::string id)
{
    return {.id = std::move(id), .program = "mayfly-supervisor", .workFolderBytes = 16 * mib};
}

} // namespace mayfly::supervisor
