#pragma once

#include "evidence/Store.h"

namespace mayfly {

/// Streams the bytes that have a digest, from wherever they are kept, and fails if they do not match it. It
/// blocks, and may be called on any thread.
using BlobReader = std::function<Status(const std::string& sha256, const ChunkSink& sink)>;

} // namespace mayfly

/// Bytes by their SHA-256, in parts, so that none is ever in memory whole.
namespace mayfly::blobs {

/// A record, which stays for good, even if some run's content is the same bytes. Gives the digest.
std::string put(Db& db, std::string_view bytes);

/// A run's content, which stays until every run that has the same bytes has dropped them.
Status putContent(Db& db, const std::string& runId, const std::string& sha256, const FileRange& content);
/// Ends all of a run's uses. Only bytes that are `named` by its record can go, whatever the table says.
void dropContent(Db& db, const std::string& runId, const std::vector<std::string>& named);
std::vector<std::string> contentUsedBy(Db& db, const std::string& runId);

int64_t sizeOf(Db& db, const std::string& sha256);

/// Fails, after the last chunk, if the stored bytes do not have this digest.
Status stream(Db& db, const std::string& sha256, const ChunkSink& sink);
Result<std::string> get(Db& db, const std::string& sha256);

/// Whatever is stored under the digest: at least one chunk if there is anything, even an empty blob.
Status streamUnchecked(Db& db, const std::string& sha256, const ChunkSink& sink);

BlobReader readerOf(const Path& store);

} // namespace mayfly::blobs
