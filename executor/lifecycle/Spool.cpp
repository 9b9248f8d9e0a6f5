#include "lifecycle/Spool.h"

#include "base/MemoryFile.h"
#include "base/Sha256.h"
#include "evidence/Blobs.h"

namespace mayfly {

Status Spool::append(std::string_view bytes)
{
    if (!m_file)
        m_file = TRY(makeMemoryFile("mayfly-spool"));
    TRY(writeAt(m_file.get(), m_size, bytes));
    m_size += std::ssize(bytes);
    return {};
}

Result<std::string> keep(Db& db, const std::string& runId, const FileRange& bytes)
{
    std::string sha256 = TRY(sha256Hex(bytes));
    TRY(blobs::putContent(db, runId, sha256, bytes));
    return sha256;
}

Result<std::string> keepText(Db& db, const std::string& runId, std::string_view text)
{
    Spool spool;
    TRY(spool.append(text));
    return keep(db, runId, spool.whole());
}

} // namespace mayfly
