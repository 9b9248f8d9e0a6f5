#pragma once

#include "base/Result.h"

namespace mayfly::wire {

/// A frame is its body's length, in four little-endian bytes, and the body.
std::string frame(std::string_view body);

/// Cuts a stream into frame bodies, and refuses an oversized frame as soon as its length is known.
class FrameSplitter {
public:
    explicit FrameSplitter(size_t largestBody)
        : m_largestBody(largestBody)
    {
    }

    void add(std::string_view bytes);
    /// Empty until a whole frame has arrived.
    Result<std::optional<std::string>> next();
    [[nodiscard]] bool holdsPartOfAFrame() const { return m_start < m_buffer.size(); }

private:
    size_t m_largestBody;
    std::string m_buffer;
    size_t m_start = 0;
};

} // namespace mayfly::wire
