#include "gateway/Inflater.h"

#include "base/Text.h"

#include <array>

namespace mayfly::gateway {

Inflater::Inflater(std::atomic<int64_t>& allowance)
    : m_allowance(allowance)
{
    constexpr int eitherHeader = MAX_WBITS + 32;
    m_going = inflateInit2(&m_stream, eitherHeader) == Z_OK;
}

void Inflater::add(std::string_view bytes)
{
    constexpr int64_t most = 4 * mib;
    m_stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    m_stream.avail_in = static_cast<uInt>(bytes.size());
    for (bool more = true; more && m_going && std::ssize(m_content) < most && m_allowance > 0;) {
        std::array<char, 16 * kib> part{};
        m_stream.next_out = reinterpret_cast<Bytef*>(part.data());
        m_stream.avail_out = part.size();
        const int outcome = inflate(&m_stream, Z_NO_FLUSH);
        const size_t count = part.size() - m_stream.avail_out;
        m_content.append(part.data(), count);
        m_allowance -= static_cast<int64_t>(count);
        m_going = outcome == Z_OK || outcome == Z_BUF_ERROR;
        more = m_stream.avail_out == 0;
    }
}

} // namespace mayfly::gateway
