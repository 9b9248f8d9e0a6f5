#include "wire/Codec.h"

namespace mayfly::wire {

// Numbers are LEB128: seven bits a byte, lowest first, with the top bit set on all but the last.

void putNumber(std::string& to, uint64_t number)
{
    for (; number >= 0x80; number >>= 7U)
        to += static_cast<char>(number | 0x80U);
    to += static_cast<char>(number);
}

uint64_t Source::number()
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !m_rest.empty(); shift += 7) {
        const uint64_t byte = static_cast<unsigned char>(m_rest.front());
        m_rest.remove_prefix(1);
        const bool padded = byte == 0 && shift > 0;
        const bool overflows = shift == 63 && byte > 1;
        if (padded || overflows)
            break;
        value |= (byte & 0x7fU) << shift;
        if (byte < 0x80)
            return value;
    }
    return reject();
}

uint64_t Source::numberBelow(uint64_t limit)
{
    const uint64_t value = number();
    return value < limit ? value : reject();
}

uint64_t Source::count()
{
    const uint64_t value = number();
    return value <= m_rest.size() ? value : reject();
}

std::string_view Source::bytes()
{
    const uint64_t length = count();
    const std::string_view taken = m_rest.substr(0, length);
    m_rest.remove_prefix(length);
    return taken;
}

Status Source::finish() const
{
    if (m_failed || !m_rest.empty())
        return refuse("a message is malformed");
    return {};
}

uint64_t Source::reject()
{
    m_failed = true;
    m_rest = {};
    return 0;
}

} // namespace mayfly::wire
