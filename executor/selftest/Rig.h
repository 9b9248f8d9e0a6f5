#pragma once

#include "policy/Policy.h"
#include "selftest/Checks.h"
#include "selftest/WatchedRun.h"

namespace mayfly::selftest {

/// A word that find-secrets.sh recognises, and that no guest can have by chance.
std::string newSecret();

/// Time enough for a busy host that emulates. Memory and vCPUs stay as in the default policy, because any
/// other VM would need a template of its own.
inline constexpr Limits roomyLimits{.wallSeconds = 120,
                                    .cpuSeconds = 120,
                                    .diskMib = 8,
                                    .inodes = 64,
                                    .graceSeconds = 1,
                                    .teardownSeconds = 30};

struct Trial {
    /// A scenario's name, or an absolute path.
    Path tool;
    std::vector<std::string> arguments;
    Limits limits = roomyLimits;
    std::vector<Path> inputs;
    std::map<std::string, std::string> environment;
    std::string tenant = "local";
    std::optional<std::string> idempotencyKey;
};

/// What one test works with: the scratch home's engine, and a folder of its own.
class Rig {
public:
    static Result<Rig> create(const Path& scratchHome, std::string image, std::string taskId, int cancelFd);

    /// Signs a policy for the trial and submits it, with a stdin that stays open.
    Result<std::unique_ptr<WatchedRun>> start(const Trial& trial);
    /// To its end, with an empty stdin.
    Result<Transcript> run(const Trial& trial);

    Result<RunResult> show(const RunId& id, std::optional<std::string> tenant = {}) const;
    Status expectAlert(AlertKind kind, const RunId& id) const;

    /// Writes a file into the test's folder on the host.
    Result<Path> plant(std::string_view name, std::string_view content) const;

    [[nodiscard]] const EngineClient& engine() const { return m_engine; }
    [[nodiscard]] const Path& folder() const { return m_folder; }
    [[nodiscard]] const std::optional<RunId>& latestRun() const { return m_latestRun; }

private:
    explicit Rig(const Path& scratchHome)
        : m_engine(Home(scratchHome))
    {
    }

    Result<std::string> policyFor(const Trial& trial);

    EngineClient m_engine;
    Path m_folder;
    std::string m_image;
    std::string m_taskId;
    int m_cancelFd = -1;
    /// By their terms, so that a repeated trial is the same request.
    std::map<std::string, std::string> m_policyNames;
    std::optional<RunId> m_latestRun;
};

} // namespace mayfly::selftest
