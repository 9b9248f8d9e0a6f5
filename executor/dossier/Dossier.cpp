#include "dossier/Dossier.h"

#include "base/Sha256.h"
#include "dossier/Chain.h"
#include "dossier/StoreSource.h"
#include "evidence/RunTable.h"
#include "trust/Checkpoint.h"

namespace mayfly {
namespace {

/// A run's entries, checked against the checkpoint, and what they say.
struct LoggedRun {
    std::vector<ChainLink> links;
    std::vector<HistoryItem> history;
    std::vector<StateChange> provenStates;
    std::optional<RunResult> result;
    /// Among `links`.
    std::optional<size_t> finalLink;
    bool expired = false;
    bool quarantined = false;
};

void takeEntry(LoggedRun& logged, const log::Entry& entry)
{
    ChainLink& link = logged.links.back();
    const bool proven = link.state == LinkState::Verified;
    link.name = entry.kind;
    logged.expired = logged.expired || (proven && entry.kind == runs::expiredEntry);
    // Every sandbox is proven absent in the end. That is news only after a quarantine.
    logged.quarantined = logged.quarantined || entry.kind == "sandbox.quarantined";
    if (auto item = historyItemOf(entry, proven);
        item && (logged.quarantined || entry.kind != "sandbox.absent"))
        logged.history.push_back(std::move(*item));
    if (proven && entry.kind == runs::stateEntry)
        logged.provenStates.push_back(json::decode<StateChange>(entry.data.text).value_or(StateChange()));
    if (entry.kind != runs::finalEntry)
        return;
    if (logged.finalLink)
        return link.breakBecause("the run already has a final record");
    logged.finalLink = logged.links.size() - 1;
    if (auto result = json::decode<RunResult>(entry.data.text))
        logged.result = std::move(*result);
    else
        link.breakBecause("it cannot be read: " + result.error().message);
}

LoggedRun readLog(const Filing& filing, const std::string& runId, const PublicKey& logKey)
{
    LoggedRun logged;
    const auto head = verifyCheckpoint(filing.checkpoint, logKey);
    int64_t previous = -1;
    for (const log::FiledEntry& filed : filing.entries) {
        const merkle::Hash leaf = merkle::leafHash(filed.text);
        ChainLink& link = logged.links.emplace_back(ChainLink{.kind = LinkKind::LogEntry,
                                                              .sha256 = toHex(leaf),
                                                              .size = std::ssize(filed.text),
                                                              .position = filed.position,
                                                              .bytes = filed.text});
        if (!head)
            link.breakBecause("no valid checkpoint vouches for it");
        else if (!merkle::provesInclusion(filed.proof, leaf, filed.position, *head))
            link.breakBecause(
                "it has been altered or moved, or its proof has: it is not under the checkpoint");
        if (std::exchange(previous, filed.position) >= filed.position)
            link.breakBecause("it is repeated or out of order");

        if (const auto entry = json::decode<log::Entry>(filed.text); !entry)
            link.breakBecause("it cannot be read: " + entry.error().message);
        else if (entry->runId != runId)
            link.breakBecause("it is filed under this run, and belongs to another");
        else
            takeEntry(logged, *entry);
    }
    ChainLink& checkpoint = logged.links.emplace_back(ChainLink{
        .kind = LinkKind::Checkpoint, .size = std::ssize(filing.checkpoint), .bytes = filing.checkpoint});
    if (head)
        checkpoint.signer = logKey.id();
    else
        checkpoint.breakBecause(head.error().message);
    return logged;
}

bool agreesWithLog(const RunResult& live, const std::vector<StateChange>& provenStates)
{
    return !live.outcome && !provenStates.empty() && provenStates.back().state == live.state &&
           json::encode(provenStates) == json::encode(live.states);
}

/// Sets the dossier's result, and gives the link for how the source files it.
ChainLink settleResult(Dossier& dossier, LoggedRun& logged, const Filing& filing)
{
    ChainLink index{.kind = LinkKind::Index};
    if (logged.result) {
        ChainLink& final = logged.links.at(*logged.finalLink);
        dossier.result = std::move(*logged.result);
        // What is made from a damaged entry would only blame the index for that damage.
        if (final.state == LinkState::Broken)
            return index;
        if (const Status indexed = dossier.source->checkIndex(dossier.result, *final.position); !indexed)
            index.breakBecause(indexed.error().message);
        if (json::encode(logged.provenStates) != json::encode(dossier.result.states))
            final.breakBecause("the log lacks some of the states that it lists");
        return index;
    }
    auto live = json::decode<RunResult>(filing.liveResult.value_or(""));
    const bool listedAsLive = live && live->id == dossier.result.id && !live->status && !logged.finalLink;
    dossier.live = listedAsLive && agreesWithLog(*live, logged.provenStates);
    if (dossier.live)
        dossier.result = std::move(*live);
    else if (listedAsLive)
        index.breakBecause("the status of this run is not from the log");
    else if (!logged.finalLink)
        index.breakBecause("the run's final record is missing from the log, or cannot be read");
    return index;
}

/// Bytes that match a digest prove nothing if anyone could have written the digest.
void doubtBlobs(std::vector<ChainLink>& chain)
{
    for (ChainLink& link : chain) {
        if (link.isBlob() && link.state == LinkState::Verified)
            link.state = LinkState::Unproven;
    }
}

ChainLink damagedTrustLink(const Error& damage)
{
    ChainLink link{.kind = LinkKind::Index, .name = "of keys and revocations"};
    link.breakBecause(damage.message);
    return link;
}

/// Leaves `document` as it is if the bytes were removed or left out on purpose.
template <class Document>
Status readContent(const Dossier& dossier, LinkKind kind, Document& document)
{
    constexpr size_t largest = 256 * mib;
    const ChainLink* link = dossier.link(kind);
    if (!link || link->state == LinkState::Expired || link->state == LinkState::Withheld)
        return {};
    std::string text;
    TRY(dossier
            .stream(link->sha256,
                    [&](std::string_view part) -> Status {
                        text += part;
                        return text.size() > largest ? refuse("it is too large to read") : Status();
                    })
            .during("its " + link->title()));
    document = TRY(json::decode<Document>(text).during("its " + link->title()));
    return {};
}

} // namespace

bool Dossier::verified() const
{
    return !live && problems().empty();
}

std::vector<Problem> Dossier::problems() const
{
    std::vector<Problem> found;
    for (const ChainLink& link : chain) {
        if (link.problem)
            found.push_back({fmt::format("its {}: {}", link.title(), *link.problem), link.position, result.id,
                             link.canExpire() ? std::optional(link.name) : std::nullopt});
    }
    return found;
}

const ChainLink* Dossier::link(LinkKind kind) const
{
    const auto found = std::ranges::find(chain, kind, &ChainLink::kind);
    return found == chain.end() ? nullptr : &*found;
}

Status Dossier::stream(const std::string& sha256, const ChunkSink& sink) const
{
    const auto known = std::ranges::find(chain, sha256, &ChainLink::sha256);
    if (known != chain.end() && known->state == LinkState::Expired)
        return fail("it has expired, and only its digest is kept");
    const Holding holding = TRY(streamChecked(*source, sha256, sink));
    if (holding == Holding::Present)
        return {};
    if (holding == Holding::Withheld)
        return fail("it was left out of this bundle, which has only its digest");
    return refuse("it is missing from the evidence");
}

Result<Behaviour> Dossier::behaviour() const
{
    Behaviour whole{.findings = result.findings.value_or(std::vector<Finding>())};
    const ChainLink* trace = link(LinkKind::Trace);
    whole.trace.gap = !trace                               ? "the run has no record of its behaviour"
                      : trace->state == LinkState::Expired ? "the trace has expired"
                                                           : "the trace was left out of this bundle";
    TRY(readContent(*this, LinkKind::Trace, whole.trace));
    TRY(readContent(*this, LinkKind::Traffic, whole.traffic));
    return whole;
}

Result<Dossier> compileDossier(std::shared_ptr<const EvidenceSource> source, const std::string& runId,
                               const Trust& trust, const std::stop_token& stop)
{
    const Filing filing = TRY(source->filingOf(runId));
    if (filing.entries.empty() && !filing.liveResult)
        return refuse("there is no record of a run {}", runId);
    LoggedRun logged = readLog(filing, runId, trust.keys.log);
    Dossier dossier{
        .result = {.id = runId}, .history = std::move(logged.history), .source = std::move(source)};
    ChainLink index = settleResult(dossier, logged, filing);
    followChain(dossier, {*dossier.source, trust.keys, logged.expired, stop});
    if (stop.stop_requested())
        return fail("it was cancelled");
    if (logged.finalLink && logged.links.at(*logged.finalLink).state == LinkState::Broken)
        doubtBlobs(dossier.chain);
    const ChainLink* policy = dossier.link(LinkKind::Policy);
    const std::string signer = policy ? policy->signer.value_or("") : "";
    if (const Author* author = trust.author(signer); author && !trust.damage)
        dossier.author = *author;
    dossier.revocations = trust.revocations.concerning(dossier.result, signer);
    std::ranges::move(logged.links, std::back_inserter(dossier.chain));
    if (index.problem)
        dossier.chain.push_back(std::move(index));
    if (trust.damage)
        dossier.chain.push_back(damagedTrustLink(*trust.damage));
    return dossier;
}

Result<Dossier> readDossier(const Home& home, const std::string& runId, const std::stop_token& stop)
{
    const Trust trust = TRY(trustOf(home));
    Dossier dossier;
    // In one transaction, so that an expiry meanwhile is not taken for damage.
    TRY(salvageStore(home.evidence(), [&](Db& db) -> Status {
        dossier = TRY(compileDossier(std::make_shared<StoreSource>(db), runId, trust, stop));
        return {};
    }));
    dossier.source = std::make_shared<StoreSource>(home.evidence());
    return dossier;
}

} // namespace mayfly
