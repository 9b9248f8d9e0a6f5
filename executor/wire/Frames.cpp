#include "wire/Frames.h"

#include <endian.h>

#include <cstring>

namespace mayfly::wire {

std::string frame(std::string_view body)
{
    const uint32_t length = htole32(static_cast<uint32_t>(body.size()));
    return std::string(reinterpret_cast<const char*>(&length), sizeof length).append(body);
}

void FrameSplitter::add(std::string_view bytes)
{
    m_buffer.erase(0, std::exchange(m_start, 0));
    m_buffer += bytes;
}

Result<std::optional<std::string>> FrameSplitter::next()
{
    const std::string_view waiting = std::string_view(m_buffer).substr(m_start);
    uint32_t length = 0;
    if (waiting.size() < sizeof length)
        return std::nullopt;
    std::memcpy(&length, waiting.data(), sizeof length);
    length = le32toh(length);
    if (length > m_largestBody)
        return refuse("a frame announces {} bytes, over the limit of {}", length, m_largestBody);
    if (waiting.size() < sizeof length + length)
        return std::nullopt;
    m_start += sizeof length + length;
    return std::string(waiting.substr(sizeof length, length));
}

} // namespace mayfly::wire
