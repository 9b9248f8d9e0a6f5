#include "transport/Splice.h"

#include "base/Text.h"

#include <thread>

namespace mayfly {
namespace {

void pour(Peer& from, Peer& to)
{
    for (;;) {
        const std::string bytes = from.read(64 * kib).value_or("");
        if (bytes.empty() || !to.write(bytes))
            break;
    }
    to.finish();
    // Time for the other to read the last of it. Then nothing may keep the opposite direction waiting.
    to.hangUpAfter(5s);
}

} // namespace

void splice(Peer& one, Peer& other)
{
    const std::jthread back(pour, std::ref(other), std::ref(one));
    pour(one, other);
}

} // namespace mayfly
