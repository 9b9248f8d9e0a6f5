#pragma once

#include "base/Process.h"
#include "records/RunResult.h"

/// The means to put real faults on a live run, from outside, as tests and demonstrations do.
namespace mayfly::faults {

/// A handle that can only reach the very process that the run named.
Result<ProcessHandle> openProcess(const ResourceCheck& resource);

/// `role` is "keeper", "supervisor" or "vm".
Result<ProcessHandle> processOf(const RunResult& live, std::string_view role);

/// While the descriptor is open, the drive's memory really outlives its VM.
Result<Fd> holdScratchDrive(const ProcessHandle& vm);

} // namespace mayfly::faults
