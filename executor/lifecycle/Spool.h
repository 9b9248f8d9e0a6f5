#pragma once

#include "evidence/Store.h"

namespace mayfly {

/// Bytes from a tool on their way to the evidence store, kept in a memory file rather than on the heap.
class Spool {
public:
    Status append(std::string_view bytes);
    [[nodiscard]] int64_t size() const { return m_size; }
    [[nodiscard]] FileRange range(int64_t offset, int64_t size) const { return {m_file.get(), offset, size}; }
    [[nodiscard]] FileRange whole() const { return range(0, m_size); }

private:
    Fd m_file;
    int64_t m_size = 0;
};

/// Stores the bytes as the run's content, and gives their digest.
Result<std::string> keep(Db& db, const std::string& runId, const FileRange& bytes);
Result<std::string> keepText(Db& db, const std::string& runId, std::string_view text);

} // namespace mayfly
