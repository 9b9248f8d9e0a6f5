#include "dossier/Chain.h"

#include "base/Sha256.h"
#include "dossier/Agreement.h"
#include "trust/Jws.h"

#include <map>

namespace mayfly {
namespace {

/// A longer document is hashed, but not parsed. Only a list of very many long paths can be one.
constexpr int64_t largestDocument = 64 * mib;

std::vector<std::string> wordsOfCommand(std::string_view bytes)
{
    std::vector<std::string> words;
    for (size_t end = 0; (end = bytes.find('\0')) != std::string_view::npos; bytes.remove_prefix(end + 1))
        words.emplace_back(bytes.substr(0, end));
    return words;
}

class ChainWalk {
public:
    ChainWalk(Dossier& dossier, const ChainContext& context)
        : m_dossier(dossier)
        , m_run(dossier.result)
        , m_context(context)
    {
    }

    void walk()
    {
        followPolicy();
        followManifest();
        m_dossier.isolation =
            record(LinkKind::IsolationRecord, m_run.isolationSha256, Observation::isolationType);
        m_dossier.egress = record(LinkKind::EgressRecord, m_run.egressSha256, Observation::egressType);
        m_dossier.execution = receipt<ExecutionReceipt>(LinkKind::ExecutionReceipt, m_run.receipts.execution,
                                                        m_context.keys.receipt);
        followEffects();
        followBehaviour();
        m_dossier.absence = receipt<AbsenceReceipt>(LinkKind::AbsenceReceipt, m_run.receipts.absence,
                                                    m_context.keys.verifier);
    }

private:
    void followPolicy()
    {
        if (!m_run.policy)
            return;
        ChainLink& link = fetch(LinkKind::Policy, m_run.policy->sha256);
        // A run can be refused before its policy is taken into the evidence.
        if (link.bytes.empty() && !m_run.manifestSha256)
            return m_dossier.chain.pop_back();
        m_dossier.policy =
            open<Policy>(link, m_run.trial ? Policy::trialType : Policy::jwsType, m_context.keys.authoring);
    }

    void followManifest()
    {
        if (!m_run.manifestSha256)
            return;
        m_dossier.manifest = open<Manifest>(fetch(LinkKind::Manifest, *m_run.manifestSha256),
                                            Manifest::jwsType, m_context.keys.receipt);
        if (m_dossier.manifest) {
            m_dossier.files =
                parse<std::vector<ListedFile>>(LinkKind::FileList, m_dossier.manifest->filesSha256)
                    .value_or(std::vector<ListedFile>());
            m_dossier.command =
                wordsOfCommand(fetch(LinkKind::Command, m_dossier.manifest->commandSha256).bytes);
        }
        for (const FileDigest& file : m_run.keptFiles)
            fetchFile(LinkKind::KeptFile, file);
    }

    void followEffects()
    {
        for (const OutputDigest& output : m_run.output)
            fetchFile(LinkKind::Output, {std::string(nameOf(output.stream)), output.size, output.sha256});
        if (m_run.exchangeSha256)
            fetch(LinkKind::Exchange, *m_run.exchangeSha256);
        if (m_run.recordingSha256)
            m_dossier.recording = parse<Recording>(LinkKind::Recording, *m_run.recordingSha256);
        for (const FileDigest& artifact : m_run.artifacts)
            fetchFile(LinkKind::Artifact, artifact);
        for (const FileDigest& file : m_run.droppedFiles)
            fetchFile(LinkKind::DroppedFile, file);
    }

    void followBehaviour()
    {
        if (m_run.behaviourSha256)
            m_dossier.behaviourRecord =
                open<BehaviourRecord>(fetch(LinkKind::BehaviourRecord, *m_run.behaviourSha256),
                                      BehaviourRecord::jwsType, m_context.keys.receipt);
        else if (m_run.findings || !m_run.network.empty() || m_run.traceSha256 || m_run.trafficSha256)
            add({.kind = LinkKind::BehaviourRecord})
                .breakBecause("the run tells of behaviour without a record of it");
        if (m_run.traceSha256)
            fetch(LinkKind::Trace, *m_run.traceSha256).name = nameOf(LinkKind::Trace);
        if (m_run.trafficSha256)
            fetch(LinkKind::Traffic, *m_run.trafficSha256).name = nameOf(LinkKind::Traffic);
    }

    std::optional<Observation> record(LinkKind kind, const std::optional<std::string>& sha256,
                                      std::string_view type)
    {
        return sha256 ? open<Observation>(fetch(kind, *sha256), type, m_context.keys.receipt) : std::nullopt;
    }

    template <class Receipt>
    std::optional<Receipt> receipt(LinkKind kind, const std::optional<std::string>& token,
                                   const PublicKey& key)
    {
        if (token)
            return open<Receipt>(
                add({.kind = kind, .sha256 = sha256Hex(*token), .size = std::ssize(*token), .bytes = *token}),
                Receipt::jwsType, key);
        if (m_run.outcome == Outcome::Pass)
            add({.kind = kind}).breakBecause("the run claims to have passed without its receipts");
        return std::nullopt;
    }

    /// Gives what the document says even if its signature fails.
    template <class Document>
    std::optional<Document> open(ChainLink& link, std::string_view type, const KeyRing& trusted) const
    {
        if (std::string signer = jws::signerOf(link.bytes); !signer.empty())
            link.signer = std::move(signer);
        if (const auto payload = jws::verifyPayload(link.bytes, type, trusted); !payload)
            link.breakBecause(payload.error().message);
        std::optional<Document> document = decode<Document>(link, jws::unverifiedPayload(link.bytes));
        if (const Status agreed = document ? checkAgreement(*document, m_run) : Status(); !agreed)
            link.breakBecause(agreed.error().message);
        return document;
    }

    template <class Document>
    std::optional<Document> parse(LinkKind kind, const std::string& sha256)
    {
        ChainLink& link = fetch(kind, sha256);
        return link.bytes.empty() ? std::nullopt : decode<Document>(link, link.bytes);
    }

    template <class Document>
    static std::optional<Document> decode(ChainLink& link, std::string_view text)
    {
        auto document = json::decode<Document>(text);
        if (document)
            return std::move(*document);
        link.breakBecause("it cannot be read: " + document.error().message);
        return std::nullopt;
    }

    void fetchFile(LinkKind kind, const FileDigest& file)
    {
        ChainLink& link = fetch(kind, file.sha256);
        link.name = file.path;
        if (link.state == LinkState::Verified && link.size != file.size)
            link.breakBecause(fmt::format("it has {} bytes, and is recorded with {}", link.size, file.size));
        link.size = file.size;
    }

    /// The link is valid until the next is added.
    ChainLink& fetch(LinkKind kind, const std::string& sha256)
    {
        ChainLink& link = add({.kind = kind, .sha256 = sha256});
        // Even if another run still keeps the same bytes.
        if (link.canExpire() && m_context.expired) {
            link.state = LinkState::Expired;
            return link;
        }
        const Result<Holding> holding = link.canExpire() ? readOnce(link) : read(link);
        if (!holding)
            link.breakBecause(holding.error().message);
        else if (*holding == Holding::Withheld && link.canBeWithheld())
            link.state = LinkState::Withheld;
        else if (*holding != Holding::Present)
            link.breakBecause("it is missing: nothing is stored with the digest " + sha256);
        return link;
    }

    Result<Holding> read(ChainLink& link) const
    {
        return streamChecked(m_context.source, link.sha256, [&](std::string_view part) -> Status {
            link.size += std::ssize(part);
            if (link.size > largestDocument)
                link.bytes.clear();
            else if (!link.canExpire())
                link.bytes += part;
            return m_context.stop.stop_requested() ? fail("it was cancelled") : Status();
        });
    }

    /// A record can name one large file very many times.
    Result<Holding> readOnce(ChainLink& link)
    {
        if (const auto known = m_contentRead.find(link.sha256); known != m_contentRead.end()) {
            link.size = known->second.size;
            return known->second.holding;
        }
        Result<Holding> holding = read(link);
        m_contentRead.emplace(link.sha256, Reading{holding, link.size});
        return holding;
    }

    ChainLink& add(ChainLink link) { return m_dossier.chain.emplace_back(std::move(link)); }

    struct Reading {
        Result<Holding> holding;
        int64_t size = 0;
    };

    Dossier& m_dossier;
    const RunResult& m_run;
    const ChainContext& m_context;
    std::map<std::string, Reading> m_contentRead;
};

} // namespace

void followChain(Dossier& dossier, const ChainContext& context)
{
    ChainWalk(dossier, context).walk();
}

Result<Holding> streamChecked(const EvidenceSource& source, const std::string& sha256, const ChunkSink& sink)
{
    Sha256 hash;
    const Holding holding = TRY(source.stream(sha256, [&](std::string_view part) {
        hash.add(part);
        return sink(part);
    }));
    if (holding == Holding::Present && hash.hex() != sha256)
        return refuse("the bytes stored as {} have been altered", sha256.substr(0, 12));
    return holding;
}

} // namespace mayfly
