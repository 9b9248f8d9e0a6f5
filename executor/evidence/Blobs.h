#pragma once

#include "evidence/Store.h"

/// Bytes by their SHA-256, in parts, so that none is ever in memory whole.
namespace mayfly::blobs {

/// Gives the digest.
std::string put(Db& db, std::string_view bytes);
Status put(Db& db, const std::string& sha256, const FileRange& content);

/// Fails, after the last chunk, if the stored bytes do not have this digest.
Status stream(Db& db, const std::string& sha256, const ChunkSink& sink);
Result<std::string> get(Db& db, const std::string& sha256);

} // namespace mayfly::blobs
