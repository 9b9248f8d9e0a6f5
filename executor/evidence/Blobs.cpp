#include "evidence/Blobs.h"

#include "base/Sha256.h"
#include "evidence/Query.h"

#include <set>

namespace mayfly::blobs {
namespace {

constexpr int64_t partBytes = mib;

bool exists(Db& db, const std::string& sha256)
{
    return Query(db, "SELECT 1 FROM blobs WHERE sha256 = ?", sha256).nextRow();
}

/// Otherwise it is a record, or nothing.
bool isContent(Db& db, const std::string& sha256)
{
    return Query(db, "SELECT 1 FROM blob_uses WHERE sha256 = ?", sha256).nextRow();
}

void putPart(Db& db, const std::string& sha256, int64_t offset, std::string_view bytes)
{
    Query(db, "INSERT INTO blobs VALUES (?, ?, ?)", sha256, offset / partBytes, BlobValue{bytes}).run();
}

} // namespace

std::string put(Db& db, std::string_view bytes)
{
    std::string sha256 = sha256Hex(bytes);
    if (exists(db, sha256)) {
        Query(db, "DELETE FROM blob_uses WHERE sha256 = ?", sha256).run();
    } else {
        for (int64_t offset = 0; offset == 0 || offset < std::ssize(bytes); offset += partBytes)
            putPart(db, sha256, offset, bytes.substr(offset, partBytes));
    }
    return sha256;
}

Status putContent(Db& db, const std::string& runId, const std::string& sha256, const FileRange& content)
{
    const bool isStored = exists(db, sha256);
    if (!isStored || isContent(db, sha256))
        Query(db, "INSERT OR IGNORE INTO blob_uses VALUES (?, ?)", sha256, runId).run();
    if (isStored)
        return {};
    for (int64_t offset = 0; offset == 0 || offset < content.size; offset += partBytes)
        putPart(db, sha256, offset,
                TRY(readAt(content.fd, content.offset + offset, std::min(partBytes, content.size - offset))));
    return {};
}

void dropContent(Db& db, const std::string& runId, const std::vector<std::string>& named)
{
    const std::set<std::string_view> removable(named.begin(), named.end());
    for (const std::string& sha256 : contentUsedBy(db, runId)) {
        Query(db, "DELETE FROM blob_uses WHERE sha256 = ? AND run_id = ?", sha256, runId).run();
        if (removable.contains(sha256) && !isContent(db, sha256))
            Query(db, "DELETE FROM blobs WHERE sha256 = ?", sha256).run();
    }
}

std::vector<std::string> contentUsedBy(Db& db, const std::string& runId)
{
    std::vector<std::string> digests;
    for (Query query(db, "SELECT sha256 FROM blob_uses WHERE run_id = ?", runId); query.nextRow();)
        digests.push_back(query.text(0));
    return digests;
}

int64_t sizeOf(Db& db, const std::string& sha256)
{
    Query query(db, "SELECT sum(length(bytes)) FROM blobs WHERE sha256 = ?", sha256);
    return query.nextRow() ? query.integer(0) : 0;
}

Status stream(Db& db, const std::string& sha256, const ChunkSink& sink)
{
    if (!exists(db, sha256))
        return refuse("the evidence store has nothing with the digest {}", sha256);
    Sha256 hash;
    TRY(streamUnchecked(db, sha256, [&](std::string_view part) {
        hash.add(part);
        return sink(part);
    }));
    if (hash.hex() != sha256)
        return refuse("the bytes stored as {} have been altered", sha256);
    return {};
}

Result<std::string> get(Db& db, const std::string& sha256)
{
    std::string bytes;
    TRY(stream(db, sha256, [&](std::string_view part) {
        bytes += part;
        return Status();
    }));
    return bytes;
}

BlobReader readerOf(const Path& store)
{
    return [store](const std::string& sha256, const ChunkSink& sink) {
        return readStore(store, [&](Db& db) { return stream(db, sha256, sink); });
    };
}

Status streamUnchecked(Db& db, const std::string& sha256, const ChunkSink& sink)
{
    for (Query query(db, "SELECT bytes FROM blobs WHERE sha256 = ? ORDER BY part", sha256); query.nextRow();)
        TRY(sink(query.text(0)));
    return {};
}

} // namespace mayfly::blobs
