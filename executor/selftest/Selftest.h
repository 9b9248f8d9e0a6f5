#pragma once

#include "base/Home.h"
#include "imaging/Errand.h"

namespace mayfly {

struct SelftestOptions {
    /// Ids such as ST-07. Empty means all.
    std::vector<std::string> only;
    /// The scratch home is always kept after a failure.
    bool keepHome = false;
    /// Readable once the user has given up.
    int cancelFd = -1;
};

struct TestResult {
    std::string id;
    std::string title;
    /// A failure blocks a release.
    bool critical = false;
    bool passed = false;
    std::string enforcedBy;
    /// The run that showed the property, or after a failure the latest one.
    std::optional<std::string> runId;
    /// After a failure, what was expected and what was seen. It may quote hostile text.
    std::optional<std::string> detail;
    MAYFLY_FIELDS(id, title, critical, passed, enforcedBy, runId, detail)
};

struct SelftestReport {
    /// After a cancellation, only the tests that were finished.
    std::vector<TestResult> results;
    /// A value for MAYFLY_HOME under which the runs' evidence can be read.
    std::optional<Path> keptHome;
};

/// Runs the security tests with real VMs, in a scratch home below `home`'s cache. It borrows `home`'s image,
/// and changes nothing else there.
Result<SelftestReport> runSelftest(const Home& home, const SelftestOptions& options,
                                   const Progress& progress);

} // namespace mayfly
