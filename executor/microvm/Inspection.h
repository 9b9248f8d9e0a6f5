#pragma once

#include "microvm/Machine.h"

namespace mayfly {

struct InspectionSubject {
    Machine& machine;
    pid_t vm;
    const guest::Prepare& order;
    const guest::Ready& ready;
    const NetworkPolicy& network;
    const Sighting& sighting;
};

/// Looks at the VM's process from outside its jail, and compares the guest's report with the order.
/// Refuses unless all is as it must be.
Result<Enforcement> inspect(const InspectionSubject& subject);

} // namespace mayfly
