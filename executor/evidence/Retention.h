#pragma once

#include "evidence/RunRecord.h"

#include <stop_token>

/// How long a home keeps its runs' content: output, artifacts and kept files. Records are kept for good.
namespace mayfly::retention {

inline constexpr std::string_view ruleEntry = "retention.set";

/// With neither limit, nothing expires.
struct Rule {
    std::optional<int64_t> maxAgeSeconds;
    /// Of all content but that of held runs.
    std::optional<int64_t> maxBytes;
    MAYFLY_FIELDS(maxAgeSeconds, maxBytes)

    /// From words such as "30 days" and "5 GiB". An empty one, or "off", sets no limit.
    static Result<Rule> parse(std::string_view maxAge, std::string_view maxSize);
    Status validate() const;
    [[nodiscard]] bool isOff() const { return !maxAgeSeconds && !maxBytes; }
};

/// The rule is a log entry rather than a setting, so that nothing can destroy evidence off the record.
Result<Rule> currentRule(Db& db, const PublicKey& logKey);
Status setRule(Db& db, const Rule& rule, const std::string& by);
/// Where the table says that the current rule is.
std::optional<int64_t> rulePosition(Db& db);

/// A run on hold does not expire.
struct HoldChange {
    std::vector<std::string> runIds;
    bool held = true;
    std::string reason;
    MAYFLY_FIELDS(runIds, held, reason)
};

/// Changes all the runs that it can, and gives the reason for each of the others.
Result<std::vector<Error>> changeHolds(Store& store, const PublicKey& logKey, const HoldChange& change,
                                       const std::string& by);

struct Due {
    std::string id;
    /// The limit that it is past.
    std::string reason;
    /// What goes with it, which is less than it has if other runs have the same bytes.
    int64_t bytes = 0;
    MAYFLY_FIELDS(id, reason, bytes)
};

struct Plan {
    /// Oldest first.
    std::vector<Due> runs;
    /// Of content, before any of those expires.
    int64_t keptBytes = 0;
    int64_t heldBytes = 0;
    int64_t heldRuns = 0;
    /// Why some runs are left alone, although they may be due.
    std::vector<std::string> problems;
    MAYFLY_FIELDS(runs, keptBytes, heldBytes, heldRuns, problems)

    [[nodiscard]] int64_t freedBytes() const;
};

struct Occasion {
    WallTime now = std::chrono::system_clock::now();
    /// A run that ended within this time is spared, so that its caller can still fetch what it made.
    Seconds grace{};
    std::stop_token stop;
};

/// What the rule would remove. It changes nothing.
Result<Plan> plan(Db& db, const PublicKey& logKey, const Rule& rule, const Occasion& occasion = {});

struct Outlook {
    Rule rule;
    Plan plan;
    MAYFLY_FIELDS(rule, plan)
};

using Amendment = std::function<Rule(const Rule& current)>;

/// The plan for a store's rule, or for what `amend` makes of it.
Result<Outlook> outlook(const Path& store, const PublicKey& logKey, const Amendment& amend = {},
                        const Occasion& occasion = {});

/// Removes what the current rule says, logs that, and gives the space back to the disk. Gives what it did.
Result<Plan> apply(Store& store, const PublicKey& logKey, const std::string& by,
                   const Occasion& occasion = {});

/// Fails, and says when and why, if the run's content has expired.
Status checkNotExpired(Db& db, const RunResult& run);

/// Notes which runs use which content, in a store of format 1.
Status adoptContent(Db& db);

} // namespace mayfly::retention
