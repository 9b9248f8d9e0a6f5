#pragma once

#include "payload/Parcel.h"
#include "records/RunResult.h"

namespace mayfly {

struct ParcelDigests {
    /// A file's own digest; for a folder, that of the listing of what is in it.
    FileDigest tool;
    /// Canonical JSON: the path, kind, size and digest of every entry.
    std::string listing;

    static Result<ParcelDigests> of(const Parcel& parcel);
};

} // namespace mayfly
