#pragma once

#include "base/Home.h"
#include "evidence/Blobs.h"
#include "records/RunResult.h"

namespace mayfly {

enum class IfPresent {
    /// The artifact gets a name such as report.1.csv, unless the file there has the same content.
    KeepBoth,
    Replace,
};

struct DeliveryReport {
    /// In words, each artifact that got another name, and each that could not be delivered.
    std::vector<std::string> renamed;
    std::vector<std::string> failed;
};

/// Copies files from the evidence into `folder`, checking each digest. It follows no link below the folder,
/// sets no executable bit, and never leaves part of a file.
Result<DeliveryReport> deliverFiles(const BlobReader& reader, const std::vector<FileDigest>& files,
                                    const Path& folder, IfPresent ifPresent);

Result<DeliveryReport> deliverArtifacts(const Home& home, const RunResult& run, const Path& folder,
                                        IfPresent ifPresent);

} // namespace mayfly
