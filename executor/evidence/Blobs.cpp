#include "evidence/Blobs.h"

#include "base/Sha256.h"
#include "evidence/Query.h"

namespace mayfly::blobs {
namespace {

constexpr int64_t partBytes = mib;

bool exists(Db& db, const std::string& sha256)
{
    return Query(db, "SELECT 1 FROM blobs WHERE sha256 = ?", sha256).nextRow();
}

void putPart(Db& db, const std::string& sha256, int64_t offset, std::string_view bytes)
{
    Query(db, "INSERT INTO blobs VALUES (?, ?, ?)", sha256, offset / partBytes, BlobValue{bytes}).run();
}

} // namespace

std::string put(Db& db, std::string_view bytes)
{
    std::string sha256 = sha256Hex(bytes);
    if (!exists(db, sha256)) {
        for (int64_t offset = 0; offset == 0 || offset < std::ssize(bytes); offset += partBytes)
            putPart(db, sha256, offset, bytes.substr(offset, partBytes));
    }
    return sha256;
}

Status put(Db& db, const std::string& sha256, const FileRange& content)
{
    if (exists(db, sha256))
        return {};
    for (int64_t offset = 0; offset == 0 || offset < content.size; offset += partBytes)
        putPart(db, sha256, offset,
                TRY(readAt(content.fd, content.offset + offset, std::min(partBytes, content.size - offset))));
    return {};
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
