#include "evidence/Replay.h"

#include "evidence/Query.h"

namespace mayfly::log {
namespace {

std::string entriesInWords(int64_t begin, int64_t end)
{
    return end - begin == 1 ? fmt::format("log entry {} is", begin)
                            : fmt::format("log entries {} to {} are", begin, end - 1);
}

class Replay {
public:
    Replay(Db& db, const PublicKey& logKey, const ReplayPlan& plan)
        : m_db(db)
        , m_plan(plan)
        , m_head(signedHead(db, logKey))
    {
    }

    void run()
    {
        if (!m_head)
            m_plan.report({m_head.error().message});
        int64_t next = 0;
        for (Query row(m_db, "SELECT position, run_id, entry FROM log ORDER BY position"); row.nextRow();) {
            const int64_t position = row.integer(0);
            if (position < 0 || (m_head && position >= m_head->size)) {
                m_plan.report({fmt::format("log entry {} was added: no checkpoint covers it", position),
                               position, row.optionalText(1)});
                continue;
            }
            if (position > next)
                bridge(next, position);
            next = position + 1;
            const std::optional<Entry> entry = examine(position, row.optionalText(1), row.text(2));
            if (entry && !m_plan.visit(*entry))
                return;
        }
        checkEnd(next);
    }

private:
    /// The newest complete subtree of one height. Appending never needs an older one.
    struct Subtree {
        merkle::Hash hash;
        /// A mismatch in it has been reported, and explains any above it.
        bool suspect = false;
    };

    std::optional<Entry> examine(int64_t position, const std::optional<std::string>& filedUnder,
                                 const std::string& text)
    {
        const auto report = [&](const std::string& what, const std::optional<std::string>& runId) {
            m_plan.report({fmt::format("log entry {} {}", position, what), position, runId});
        };
        const merkle::Hash leaf = merkle::leafHash(text);
        const merkle::Hash stored = storedNode(m_db, 0, position);
        auto entry = json::decode<Entry>(text);
        const bool moved = entry && entry->position != position;
        const bool altered = leaf != stored && !isUnderHead(position, leaf);
        grow(position, altered ? stored : leaf);

        if (moved)
            report(fmt::format("is out of order: it says that it is entry {}", entry->position), filedUnder);
        else if (altered)
            report("has been altered", filedUnder);
        else if (!entry)
            report("cannot be read: " + entry.error().message, filedUnder);
        if (moved || altered || !entry)
            return std::nullopt;
        if (leaf != stored)
            report("is intact, but its hash in the tree has been altered", entry->runId);
        if (entry->runId != filedUnder)
            report("is filed under another run than it names", entry->runId);
        return std::move(*entry);
    }

    [[nodiscard]] bool isUnderHead(int64_t position, const merkle::Hash& leaf) const
    {
        return m_head && merkle::provesInclusion(storedTree(m_db, m_head->size).inclusionProof(position),
                                                 leaf, position, *m_head);
    }

    void bridge(int64_t begin, int64_t end)
    {
        m_plan.report({entriesInWords(begin, end) + " missing", begin});
        for (int64_t position = begin; position < end && position == m_leaves; ++position)
            grow(position, storedNode(m_db, 0, position));
    }

    /// Once a leaf is known from neither the log nor the tree, nothing after it can be hashed.
    void grow(int64_t position, const merkle::Hash& leaf)
    {
        if (position != m_leaves || leaf.empty())
            return;
        bool suspect = false;
        for (const merkle::Node& node : tree().nodesToAppend(leaf)) {
            if (node.level > 0 && !suspect && storedNode(m_db, node.level, node.index) != node.hash) {
                suspect = true;
                const int64_t first = node.index << node.level;
                m_plan.report({fmt::format("the tree's hash over log entries {} to {} is not theirs: it or "
                                           "one of them has been altered",
                                           first, position),
                               first});
            }
            const Subtree left = std::exchange(m_newest.at(node.level), {node.hash, suspect});
            suspect = suspect || left.suspect;
        }
        ++m_leaves;
        if (m_plan.earlier && m_plan.earlier->size == m_leaves && m_plan.earlier->root != tree().root())
            m_plan.report({fmt::format("the log has been rewritten: its first {} entries are not those that "
                                       "the earlier checkpoint was signed over",
                                       m_leaves)});
    }

    void checkEnd(int64_t entries) const
    {
        if (m_head && entries < m_head->size)
            m_plan.report({fmt::format("the log has {} entries, but its checkpoint was signed over {}: {} "
                                       "cut off",
                                       entries, m_head->size, entriesInWords(entries, m_head->size)),
                           entries});
        else if (m_head && tree().root() != m_head->root)
            m_plan.report({"the log's entries do not hash to the root that its checkpoint signed"});
        if (m_plan.earlier && m_plan.earlier->size > entries)
            m_plan.report({fmt::format("the log has been rolled back: it has {} entries, and had {} at the "
                                       "earlier checkpoint",
                                       entries, m_plan.earlier->size),
                           entries});
    }

    [[nodiscard]] merkle::Tree tree() const
    {
        return {m_leaves, [this](int level, int64_t) { return m_newest.at(level).hash; }};
    }

    Db& m_db;
    const ReplayPlan& m_plan;
    const Result<merkle::Head> m_head;
    std::array<Subtree, 64> m_newest;
    int64_t m_leaves = 0;
};

} // namespace

void replay(Db& db, const PublicKey& logKey, const ReplayPlan& plan)
{
    Replay(db, logKey, plan).run();
}

Status checkWhole(Db& db, const PublicKey& logKey, const std::stop_token& stop,
                  const std::function<Status(const Entry&)>& check)
{
    Status sound;
    const auto visit = [&](const Entry& entry) {
        if (sound && stop.stop_requested())
            sound = fail("it was cancelled");
        if (sound && check)
            sound = check(entry);
        return sound.has_value();
    };
    const auto report = [&](const Problem& problem) {
        if (sound)
            sound = refuse("the log is damaged: {}", problem.message)
                        .withCure("`mayfly evidence verify` says more.");
    };
    replay(db, logKey, {.visit = visit, .report = report});
    return sound;
}

} // namespace mayfly::log
