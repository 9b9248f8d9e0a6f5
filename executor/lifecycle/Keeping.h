#pragma once

#include "evidence/Store.h"
#include "payload/ParcelDigests.h"

namespace mayfly {

/// How much of a tool and its inputs the evidence keeps, where the policy asks for that.
struct KeepingBudget {
    int64_t files = 1000;
    int64_t bytes = 256 * mib;
    int64_t pathBytes = 256 * kib;
};

/// Stores the files as they were supplied, the tool first, and lists them. One that does not fit the budget
/// is left out, and has only its digest in the manifest's list.
Result<std::vector<FileDigest>> keepPayload(Db& db, const Store& store, const std::string& runId,
                                            const Parcel& parcel, KeepingBudget budget = {});

} // namespace mayfly
