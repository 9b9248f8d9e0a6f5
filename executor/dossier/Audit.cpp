#include "dossier/Audit.h"

#include "dossier/Chain.h"
#include "dossier/StoreSource.h"
#include "evidence/FileFaults.h"
#include "evidence/Replay.h"
#include "evidence/RunTable.h"
#include "evidence/TableAudit.h"
#include "trust/Checkpoint.h"

namespace mayfly {
namespace {

class Audit {
public:
    Audit(Db& db, const TrustedKeys& keys, const AuditOptions& options, AuditReport& report)
        : m_db(db)
        , m_keys(keys)
        , m_options(options)
        , m_report(report)
    {
    }

    Status run()
    {
        m_report.checkpoint = log::checkpointNote(m_db);
        log::replay(m_db, m_keys.log,
                    {earlierHead(), [this](const log::Entry& entry) { return visit(entry); },
                     [this](Problem damage) {
                         m_logIsSound = false;
                         if (damage.runId)
                             damage.message += fmt::format(" (the run {})", *damage.runId);
                         add(std::move(damage));
                     }});
        if (m_logIsSound && !m_options.stop.stop_requested())
            TRY(m_tables.finish());
        for (const std::string& fault : faultsOfFile(m_db, m_options.stop))
            add({"the store's file is damaged: " + fault});
        m_report.cancelled = m_options.stop.stop_requested();
        return {};
    }

private:
    std::optional<merkle::Head> earlierHead()
    {
        if (!m_options.against)
            return std::nullopt;
        const auto head = verifyCheckpoint(*m_options.against, m_keys.log);
        if (head)
            return *head;
        add({"the earlier checkpoint is of another log, or has been altered: " + head.error().message});
        return std::nullopt;
    }

    bool visit(const log::Entry& entry)
    {
        for (const Status& checked : {m_tables.see(entry), checkIfFinal(entry)}) {
            if (!checked)
                addAt(entry, {checked.error().message});
        }
        if (m_options.progress && m_report.entries % (m_total / 1000 + 1) == 0)
            m_options.progress(m_report.entries, m_total);
        ++m_report.entries;
        return !m_options.stop.stop_requested();
    }

    Status checkIfFinal(const log::Entry& entry)
    {
        if (entry.kind != runs::finalEntry)
            return {};
        ++m_report.runs;
        Dossier dossier;
        dossier.result = TRY(json::decode<RunResult>(entry.data.text));
        // A forged entry gains nothing here: the replay comes to it too.
        const bool expired = log::hasLaterEntry(m_db, dossier.result.id, entry.position, runs::expiredEntry);
        m_report.expiredRuns += expired ? 1 : 0;
        followChain(dossier, {m_source, m_keys, expired, m_options.stop});
        if (m_options.stop.stop_requested())
            return {};
        for (Problem& problem : dossier.problems())
            addAt(entry, std::move(problem));
        return m_tables.seeFinished(entry, dossier.result, expired);
    }

    void addAt(const log::Entry& entry, Problem problem)
    {
        const std::string run = entry.runId ? fmt::format("the run {}: ", *entry.runId) : "";
        add({fmt::format("log entry {}: {}{}", entry.position, run, problem.message), entry.position,
             entry.runId, std::move(problem.file)});
    }

    void add(Problem problem)
    {
        if (++m_report.problemCount <= static_cast<int64_t>(AuditReport::mostProblems))
            m_report.problems.push_back(std::move(problem));
    }

    Db& m_db;
    const TrustedKeys& m_keys;
    const AuditOptions& m_options;
    AuditReport& m_report;
    const StoreSource m_source{m_db};
    const int64_t m_total = std::max<int64_t>(log::size(m_db), 0);
    TableAudit m_tables{m_db, [this](Problem problem) { add(std::move(problem)); }};
    bool m_logIsSound = true;
};

Result<std::string> readCheckpointFile(const Path& path)
{
    const std::string text = TRY(readFile(path, 64 * kib));
    std::vector<std::string> lines;
    for (const std::string& line : split(withoutByteOrderMark(text), "\r\n")) {
        if (!trimmed(line).empty())
            lines.emplace_back(trimmed(line));
    }
    constexpr std::ptrdiff_t signedLines = 3;
    if (std::ssize(lines) <= signedLines || !lines.front().starts_with("mayfly/"))
        return refuse("{} is not a checkpoint", path.native())
            .withCure("`mayfly evidence checkpoint` exports one.");
    lines.emplace(lines.begin() + signedLines);
    return join(lines, "\n") + "\n";
}

} // namespace

Status checkChain(Db& db, const RunResult& run, const TrustedKeys& keys)
{
    Dossier dossier{.result = run};
    followChain(dossier, {StoreSource(db), keys});
    const std::vector<Problem> problems = dossier.problems();
    return problems.empty() ? Status() : refuse("{}", problems.front().message);
}

Result<RunResult> readBack(Db& db, const std::string& runId, const TrustedKeys& keys)
{
    std::optional<RunResult> run = TRY(runs::find(db, runId, keys.log));
    if (!run || !run->status)
        return refuse("the run {} has no final record", runId);
    const auto entries = TRY(log::provenEntriesOf(db, runId, TRY(log::checkedHead(db, keys.log))));
    if (std::ranges::count(entries, runs::stateEntry, &log::Entry::kind) != std::ssize(run->states))
        return refuse("the log lacks some of the run's states");
    return std::move(*run);
}

AuditReport auditStore(const Path& file, const Trust& trust, const AuditOptions& options)
{
    AuditReport report;
    const Status read =
        readStoreAsFound(file, [&](Db& db) { return Audit(db, trust.keys, options, report).run(); });
    // Damage to the log has been named better by now. What is left is a forged admission of a key.
    if (!read || (trust.damage && report.problems.empty())) {
        report.problems.push_back({(read ? *trust.damage : read.error()).text()});
        ++report.problemCount;
    }
    if (!report.problems.empty())
        report.problem = report.problems.front().message;
    else if (report.cancelled)
        report.problem = "it was cancelled";
    report.verified = !report.problem;
    return report;
}

Result<AuditReport> auditHome(const Home& home, const std::optional<Path>& checkpoint, AuditOptions options)
{
    if (checkpoint)
        options.against = TRY(readCheckpointFile(*checkpoint));
    return auditStore(home.evidence(), TRY(trustOf(home)), options);
}

Result<std::string> currentCheckpoint(const Home& home)
{
    const TrustedKeys keys = TRY(trustOf(home)).keys;
    std::string note;
    TRY(readStoreAsFound(home.evidence(), [&](Db& db) -> Status {
        TRY(log::checkedHead(db, keys.log).withCure("Verifying the evidence says more."));
        note = log::checkpointNote(db);
        return {};
    }));
    return note;
}

} // namespace mayfly
