#pragma once

#include "policy/Policy.h"
#include "records/BehaviourRecord.h"
#include "records/Receipts.h"

/// A result repeats what its signed documents say, and people read the result. Each of these names the
/// members in which the two differ.
namespace mayfly {

Status checkAgreement(const Policy& policy, const RunResult& run);
Status checkAgreement(const Manifest& manifest, const RunResult& run);
Status checkAgreement(const Observation& record, const RunResult& run);
Status checkAgreement(const ExecutionReceipt& receipt, const RunResult& run);
Status checkAgreement(const BehaviourRecord& record, const RunResult& run);
Status checkAgreement(const AbsenceReceipt& receipt, const RunResult& run);

} // namespace mayfly
