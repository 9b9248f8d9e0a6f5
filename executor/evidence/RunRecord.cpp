#include "evidence/RunRecord.h"

#include "evidence/Blobs.h"
#include "evidence/RunTable.h"
#include "payload/ParcelDigests.h"
#include "trust/Jws.h"

namespace mayfly::runs {
namespace {

Status readSigner(Record& record, const Record::Fetch& fetch)
{
    // The policy of a run that was refused may be stored only later, or never.
    if (record.result.policy && record.result.manifestSha256)
        record.signer = jws::signerOf(TRY(fetch(record.result.policy->sha256)));
    return {};
}

Status readManifest(Record& record, const Record::Fetch& fetch, Record::Depth depth)
{
    if (!record.result.manifestSha256)
        return {};
    // No signature is checked: a document that the log names by digest is as genuine as the log.
    record.manifest =
        TRY(json::decode<Manifest>(jws::unverifiedPayload(TRY(fetch(*record.result.manifestSha256)))));
    if (depth == Record::Depth::WithoutFiles)
        return {};
    for (ListedFile& file :
         TRY(json::decode<std::vector<ListedFile>>(TRY(fetch(record.manifest->filesSha256))))) {
        if (file.kind == EntryKind::File)
            record.supplied.push_back({printable(file.path), file.size, std::move(file.sha256)});
    }
    return {};
}

} // namespace

Result<Fate> Fate::after(std::span<const log::Entry> entries)
{
    Fate fate;
    for (const log::Entry& entry : entries) {
        if (entry.kind == unheldEntry) {
            fate.hold.reset();
        } else if (entry.kind == heldEntry || entry.kind == expiredEntry) {
            auto note = TRY(json::decode<log::Note>(entry.data.text));
            (entry.kind == heldEntry ? fate.hold : fate.expiry) =
                Decision{entry.at, note["by"], note["reason"]};
        }
    }
    return fate;
}

Record Record::of(RunResult result, Fate fate, const Fetch& fetch, Depth depth)
{
    Record record{std::move(result), std::move(fate)};
    if (const Status read = readManifest(record, fetch, depth).during("its manifest"); !read)
        record.gap = read.error();
    if (const Status read = readSigner(record, fetch).during("its policy"); !read)
        record.gap = read.error();
    return record;
}

Record Record::of(RunResult result, Fate fate, Db& db, Depth depth)
{
    const auto stored = [&db](const std::string& sha256) { return blobs::get(db, sha256); };
    return of(std::move(result), std::move(fate), stored, depth);
}

UnixTime unixTime(WallTime time)
{
    return std::clamp<UnixTime>(time.time_since_epoch() / 1s, 0, endOfTime - 1);
}

UnixTime receivedAt(const RunResult& run)
{
    return run.states.empty() ? 0 : unixTime(parseTimestamp(run.states.front().at).value_or(WallTime()));
}

std::vector<std::string> contentOf(const RunResult& run)
{
    std::vector<std::string> digests;
    for (const OutputDigest& output : run.output)
        digests.push_back(output.sha256);
    if (run.exchangeSha256)
        digests.push_back(*run.exchangeSha256);
    for (const auto& sha256 : {run.traceSha256, run.trafficSha256}) {
        if (sha256)
            digests.push_back(*sha256);
    }
    for (const auto* files : {&run.artifacts, &run.droppedFiles, &run.keptFiles})
        std::ranges::transform(*files, std::back_inserter(digests), &FileDigest::sha256);
    return digests;
}

} // namespace mayfly::runs
