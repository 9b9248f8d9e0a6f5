#include "bundle/Bundle.h"

#include "bundle/BundleSource.h"
#include "evidence/RunTable.h"
#include "trust/Checkpoint.h"

namespace mayfly::bundle {
namespace {

/// Keys whose private halves are gone at once, so that nothing verifies against them.
Trust trustInNobody()
{
    const PublicKey nobody = PrivateKey::generate().publicKey();
    return {{KeyRing(), nobody, nobody, nobody}};
}

std::vector<log::Entry> readableEntries(const BundleSource& source, const std::string& runId)
{
    std::vector<log::Entry> entries;
    for (const log::FiledEntry& filed : source.filingOf(runId).value_or(Filing()).entries) {
        if (auto entry = json::decode<log::Entry>(filed.text))
            entries.push_back(std::move(*entry));
    }
    return entries;
}

RunResult claimedResult(const BundleSource& source, const std::string& runId)
{
    RunResult claimed;
    for (const log::Entry& entry : readableEntries(source, runId)) {
        if (entry.kind == runs::finalEntry)
            claimed = json::decode<RunResult>(entry.data.text).value_or(RunResult());
    }
    claimed.id = runId;
    return claimed;
}

} // namespace

Bundle::Bundle(std::shared_ptr<const BundleSource> source, Trust trust)
    : m_source(std::move(source))
    , m_trust(std::move(trust))
    , m_report{.problems = m_source->problems(),
               .signer = m_source->signer(),
               .exportedAt = m_source->index().exportedAt,
               .exportedBy = m_source->index().exportedBy,
               .digestsOnly = m_source->index().digestsOnly}
{
}

Result<Bundle> Bundle::open(const Path& file, const std::optional<Trust>& keys, const std::stop_token& stop)
{
    const Trust trust = keys ? *keys : trustInNobody();
    Bundle bundle(TRY(BundleSource::open(file, trust.keys.receipt, stop)), trust);
    Report& report = bundle.m_report;
    if (report.problems.empty()) {
        if (const Status taken = bundle.takeRevocations().during(revocationsMember); !taken)
            report.problems.push_back({taken.error().message});
    }
    for (const std::string& id : bundle.m_source->runIds()) {
        report.runs.push_back(bundle.examine(id, stop));
        if (stop.stop_requested())
            return fail("it was cancelled");
    }
    std::ranges::sort(report.runs, std::greater(), [](const BundledRun& run) {
        return run.result.states.empty() ? std::string() : run.result.states.front().at;
    });
    report.verified = report.problems.empty();
    return bundle;
}

Result<Dossier> Bundle::dossierOf(const std::string& runId, const std::stop_token& stop) const
{
    return compileDossier(m_source, runId, m_trust, stop);
}

std::shared_ptr<const runs::Catalogue> Bundle::catalogue() const
{
    const auto fetch = [this](const std::string& sha256) { return m_source->text(blobMember(sha256)); };
    std::vector<runs::Listed> rows;
    for (const BundledRun& run : m_report.runs) {
        if (run.verified) {
            const auto fate = runs::Fate::after(readableEntries(*m_source, run.result.id));
            rows.push_back({runs::Record::of(run.result, fate.value_or(runs::Fate()), fetch)});
        } else {
            rows.push_back({{run.result}, m_report.problems.front().message});
        }
    }
    return runs::catalogueOf(std::move(rows));
}

Status Bundle::takeRevocations()
{
    const merkle::Head head = TRY(
        verifyCheckpoint(TRY(m_source->text(checkpointMember)), m_trust.keys.log).during("its checkpoint"));
    for (const log::FiledEntry& filed : TRY(decodeEntries(TRY(m_source->text(revocationsMember))))) {
        if (!merkle::provesInclusion(filed.proof, merkle::leafHash(filed.text), filed.position, head))
            return refuse("log entry {} is not under the checkpoint", filed.position);
        m_trust.revocations.all.push_back(
            TRY(json::decode<Revocation>(TRY(json::decode<log::Entry>(filed.text)).data.text)));
    }
    return {};
}

BundledRun Bundle::examine(const std::string& runId, const std::stop_token& stop)
{
    // A record that nobody vouches for could name one large member a million times, so it is not followed.
    if (!m_source->isIntact(logMember(runId)))
        return {claimedResult(*m_source, runId)};
    auto dossier = dossierOf(runId, stop);
    if (!dossier) {
        m_report.problems.push_back({.message = dossier.error().message, .runId = runId});
        return {{.id = runId}};
    }
    const bool verified = dossier->verified();
    // Where only the link to the index is broken, it repeats a problem of the whole bundle.
    const bool alreadyTold =
        !m_source->problems().empty() && dossier->link(LinkKind::Index) && dossier->problems().size() == 1;
    if (!verified && !alreadyTold) {
        Problem& first = m_report.problems.emplace_back(dossier->problems().front());
        first.message.insert(0, fmt::format("the run {}: ", runId));
    }
    return {std::move(dossier->result), verified, std::move(dossier->revocations)};
}

} // namespace mayfly::bundle
