#pragma once

#include "base/Home.h"

#include <stop_token>

namespace mayfly::bundle {

struct ExportOrder {
    std::vector<std::string> runIds;
    Path file;
    /// Leaves out output, files, arguments and the recording. The records still name them by digest.
    bool digestsOnly = false;
};

struct Exported {
    int64_t runs = 0;
    int64_t bytes = 0;
    std::string sha256;
    MAYFLY_FIELDS(runs, bytes, sha256)
};

/// Reads the home directly, without the engine. Refuses a run that is live or does not verify, and a
/// store whose log is damaged. A failure leaves no file, and an earlier one whole.
Result<Exported> exportRuns(const Home& home, const ExportOrder& order, const std::stop_token& stop = {});

} // namespace mayfly::bundle
