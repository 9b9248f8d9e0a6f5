#include "bundle/Export.h"

#include "base/Account.h"
#include "base/Sha256.h"
#include "bundle/Format.h"
#include "bundle/Tar.h"
#include "dossier/Dossier.h"
#include "dossier/StoreSource.h"
#include "evidence/Replay.h"
#include "evidence/Trust.h"
#include "trust/Jws.h"
#include "trust/KeyFolder.h"

#include <set>

namespace mayfly::bundle {
namespace {

/// Writes a bundle from one state of the store, so that every proof leads to the same checkpoint.
class Packing {
public:
    Packing(Db& db, const Trust& trust, TarWriter tar, bool digestsOnly, std::stop_token stop)
        : m_db(db)
        , m_trust(trust)
        , m_tar(std::move(tar))
        , m_digestsOnly(digestsOnly)
        , m_stop(std::move(stop))
    {
    }

    Status addRun(const std::string& id)
    {
        const auto source = std::make_shared<StoreSource>(m_db);
        const Dossier dossier = TRY(compileDossier(source, id, m_trust, m_stop));
        if (dossier.live)
            return refuse("the run {} has not finished", id);
        if (!dossier.verified())
            return refuse("the run {} does not verify: {}", id, dossier.problems().front().message)
                .withCure("`mayfly evidence verify` says more.");

        TRY(addText(logMember(id), encodeEntries(TRY(source->filingOf(id)).entries)));
        for (const ChainLink& link : dossier.chain) {
            if (link.isBlob() && link.state == LinkState::Verified &&
                !(m_digestsOnly && link.canBeWithheld()))
                TRY(addBlob(dossier, link));
        }
        for (const Revocation& revocation : dossier.revocations)
            m_revocations.insert(json::encode(revocation));
        return {};
    }

    Status finish(const PrivateKey& receiptKey)
    {
        std::vector<log::FiledEntry> revocations;
        for (const int64_t position : trust_log::positions(m_db)) {
            for (log::FiledEntry& filed : log::filedEntries(m_db, {}, position)) {
                if (m_revocations.contains(TRY(json::decode<log::Entry>(filed.text)).data.text))
                    revocations.push_back(std::move(filed));
            }
        }
        TRY(addText(revocationsMember, encodeEntries(revocations)));
        TRY(addText(checkpointMember, log::checkpointNote(m_db)));
        const std::string sums = encodeSums(m_sums);
        TRY(addText(sumsMember, sums));
        TRY(addText(indexMember, jws::sign(Index{timestamp(), accountName(), m_digestsOnly, sha256Hex(sums)},
                                           receiptKey)));
        return m_tar.finish();
    }

private:
    Status addText(const std::string& name, const std::string& text)
    {
        if (std::ssize(text) > largestText)
            return refuse("{} would be larger than a bundle's limit of {}", name, sizeInWords(largestText));
        TRY(list(name, sha256Hex(text)));
        return m_tar.add(name, std::ssize(text), [&](const ChunkSink& sink) { return sink(text); });
    }

    Status addBlob(const Dossier& dossier, const ChainLink& link)
    {
        if (m_sums.contains(blobMember(link.sha256)))
            return {};
        TRY(list(blobMember(link.sha256), link.sha256));
        return m_tar.add(blobMember(link.sha256), link.size, [&](const ChunkSink& sink) {
            return dossier.stream(link.sha256, [&](std::string_view chunk) {
                return m_stop.stop_requested() ? fail("it was cancelled") : sink(chunk);
            });
        });
    }

    Status list(const std::string& name, const std::string& sha256)
    {
        m_sums[name] = sha256;
        if (std::ssize(m_sums) > mostMembers)
            return refuse("a bundle has room for {} files", mostMembers)
                .withCure("Export fewer runs at a time.");
        return {};
    }

    Db& m_db;
    const Trust& m_trust;
    TarWriter m_tar;
    bool m_digestsOnly;
    std::stop_token m_stop;
    Sums m_sums;
    std::set<std::string> m_revocations;
};

} // namespace

Result<Exported> exportRuns(const Home& home, const ExportOrder& order, const std::stop_token& stop)
{
    const std::set<std::string> ids(order.runIds.begin(), order.runIds.end());
    if (ids.empty() || std::ssize(ids) > mostRuns)
        return refuse("a bundle holds from 1 to {} runs, not {}", mostRuns, ids.size());
    if (std::error_code unknown;
        isPresent(order.file) && !std::filesystem::is_regular_file(order.file, unknown))
        return refuse("{} is not a file that a bundle can replace", order.file.native());
    const Trust trust = TRY(trustOf(home));
    const PrivateKey receiptKey = TRY(KeyFolder(home.keys()).privateKey(KeyRole::Receipt));

    Exported exported{std::ssize(ids)};
    TRY(replaceFile(order.file, [&](int fd) -> Status {
        TRY(readStoreAsFound(home.evidence(), [&](Db& db) -> Status {
            Packing packing(db, trust, TRY(TarWriter::open(fd)), order.digestsOnly, stop);
            for (const std::string& id : ids)
                TRY(packing.addRun(id));
            // A note or a revocation may be among what is lost, or cannot be read.
            TRY(log::checkWhole(db, trust.keys.log, stop));
            return trust.damage ? Failure(*trust.damage) : packing.finish(receiptKey);
        }));
        exported.bytes = TRY(sizeOf(fd));
        exported.sha256 = TRY(sha256Hex(FileRange{fd, 0, exported.bytes}));
        return {};
    }));
    return exported;
}

} // namespace mayfly::bundle
