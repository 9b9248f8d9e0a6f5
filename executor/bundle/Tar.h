#pragma once

#include "base/Fd.h"
#include "evidence/Problem.h"

#include <map>
#include <memory>
#include <stop_token>

struct archive;

namespace mayfly::bundle {

/// Plain ustar, which a shell script can walk.
class TarWriter {
public:
    static Result<TarWriter> open(int fd);

    /// `produce` must give its sink exactly `size` bytes.
    Status add(const std::string& name, int64_t size, const std::function<Status(const ChunkSink&)>& produce);
    Status finish();

private:
    TarWriter();
    Status check(bool succeeded) const;

    std::unique_ptr<archive, int (*)(archive*)> m_archive;
};

/// Where each regular file lies in an archive. Nothing is unpacked or decompressed, so no name is ever a path
/// and no member is larger than the archive.
using Members = std::map<std::string, FileRange>;

/// Tells of whatever a bundle must not have, and gives all that is readable even so. Fails past the limit on
/// members, and if it is stopped.
Result<Members> listMembers(int fd, const ProblemSink& complain, const std::stop_token& stop);

} // namespace mayfly::bundle
