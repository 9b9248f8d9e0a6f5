#pragma once

#include "payload/Parcel.h"
#include "records/RunResult.h"

namespace mayfly {

struct ListedFile {
    std::string path;
    EntryKind kind{};
    bool executable = false;
    int64_t size = 0;
    std::string sha256;
    MAYFLY_FIELDS(path, kind, executable, size, sha256)
};

struct ParcelDigests {
    /// A file's own digest; for a folder, that of the listing of what is in it.
    FileDigest tool;
    /// Canonical JSON: a ListedFile for every entry.
    std::string listing;

    /// `layer` is the tool, if the parcel has only inputs.
    static Result<ParcelDigests> of(const Parcel& parcel, const std::optional<FileDigest>& layer = {});
};

} // namespace mayfly
