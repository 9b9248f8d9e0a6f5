#include "guest/Identity.h"

#include "base/Files.h"

#include <linux/random.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace mayfly::guest {
namespace {

Status reseed(std::string_view entropy)
{
    struct {
        int bits;
        int bytes;
        std::array<char, 64> data;
    } gift{}; // rand_pool_info, which ends in a flexible array
    gift.bytes = static_cast<int>(entropy.copy(gift.data.data(), gift.data.size()));
    gift.bits = 8 * gift.bytes;
    const Fd pool = TRY(openFile("/dev/urandom", O_WRONLY));
    TRY(checked(ioctl(pool.get(), RNDADDENTROPY, &gift), "add entropy"));
    return checked(ioctl(pool.get(), RNDRESEEDCRNG), "reseed the kernel");
}

Status append(const Path& file, std::string_view line)
{
    return writeAll(TRY(openFile(file, O_WRONLY | O_APPEND)).get(), line);
}

} // namespace

Status takeClockAndEntropy(const Prepare& order)
{
    constexpr int64_t billion = 1'000'000'000;
    const timespec now{order.nanosecondsSinceEpoch / billion, order.nanosecondsSinceEpoch % billion};
    TRY(checked(clock_settime(CLOCK_REALTIME, &now), "set the clock"));
    return reseed(order.entropy);
}

Status takeNames(const Prepare& order)
{
    TRY(checked(sethostname(order.hostName.data(), order.hostName.size()), "set the host name"));
    TRY(append("/etc/hostname", order.hostName + "\n"));
    TRY(append("/etc/hosts", fmt::format("127.0.0.1 localhost\n::1 localhost ip6-localhost\n127.0.1.1 {}\n",
                                         order.hostName)));
    const Confinement& user = order.confinement;
    TRY(append("/etc/passwd", fmt::format("tool:x:{}:{}::/home/tool:/bin/bash\n", user.uid, user.gid)));
    return append("/etc/group", fmt::format("tool:x:{}:\n", user.gid));
}

} // namespace mayfly::guest
