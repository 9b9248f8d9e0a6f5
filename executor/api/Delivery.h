#pragma once

#include "base/Home.h"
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

/// Copies a run's artifacts from the evidence store into `folder`, checking each digest. It follows no link
/// below the folder, sets no executable bit, and never leaves part of a file.
Result<DeliveryReport> deliverArtifacts(const Home& home, const RunResult& run, const Path& folder,
                                        IfPresent ifPresent);

} // namespace mayfly
