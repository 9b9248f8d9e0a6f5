#pragma once

#include "base/Fd.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <vector>

namespace mayfly {

/// A zip or tar archive, compressed or not.
class ArchiveReader {
public:
    static Result<ArchiveReader> open(int fd, const std::vector<std::string>& passwords = {});

    /// Null at the end. Valid until the next call.
    Result<archive_entry*> next();
    Status readData(const ChunkSink& sink);
    [[nodiscard]] archive* get() const { return m_archive.get(); }
    [[nodiscard]] Failure lastError() const;

private:
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), archive_read_free};
};

} // namespace mayfly
