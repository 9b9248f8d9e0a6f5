#include "base/Random.h"

#include "base/Text.h"

#include <unistd.h>

#include <system_error>

namespace mayfly {

std::string randomBytes(size_t count)
{
    std::string bytes(count, '\0');
    constexpr size_t mostAtOnce = 256;
    for (size_t done = 0; done < count; done += mostAtOnce) {
        if (getentropy(&bytes[done], std::min(mostAtOnce, count - done)) < 0)
            throw std::system_error(errno, std::generic_category(), "cannot get random bytes");
    }
    return bytes;
}

std::string uniqueId(std::string_view prefix)
{
    return std::string(prefix) + "-" + toHex(randomBytes(10));
}

} // namespace mayfly
