#include "imaging/SubordinateIds.h"

#include "base/Files.h"

#include <pwd.h>
#include <unistd.h>

namespace mayfly {
namespace {

constexpr int64_t idsOfASystem = 65536;
constexpr std::array idFiles{"/etc/subuid", "/etc/subgid"};

struct IdRange {
    std::string owner;
    uint32_t first = 0;
    uint32_t count = 0;
};

std::vector<IdRange> idRangesIn(const char* file)
{
    std::vector<IdRange> ranges;
    for (const std::string& line : split(readFile(file).value_or(""), "\n")) {
        const std::vector<std::string> parts = split(line, ":");
        const auto number = [&](size_t part) {
            return static_cast<uint32_t>(parseInteger(trimmed(parts[part])).value_or(0));
        };
        if (parts.size() == 3)
            ranges.push_back({parts[0], number(1), number(2)});
    }
    return ranges;
}

int64_t firstUnusedId()
{
    int64_t first = 1'000'000;
    for (const char* file : idFiles) {
        for (const IdRange& range : idRangesIn(file))
            first = std::max(first, int64_t{range.first} + range.count);
    }
    return first;
}

} // namespace

Status checkSubordinateIds()
{
    const passwd* account = getpwuid(geteuid());
    if (!account)
        return fail("the user {} has no account, and so no subordinate ids", geteuid())
            .withCure("Use an account that has a name, or an exported image: `mayfly init --image FILE`.");
    const std::string user = account->pw_name;
    std::vector<std::string> lacking;
    for (const char* file : idFiles) {
        // mmdebstrap takes the first range under the user's name, and no other.
        const std::vector<IdRange> ranges = idRangesIn(file);
        const auto range = std::ranges::find(ranges, user, &IdRange::owner);
        if (range == ranges.end())
            lacking.emplace_back(file);
        else if (range->count < idsOfASystem - 1)
            return fail("the user {} has only {} subordinate ids in {}", user, range->count, file)
                .withCure(fmt::format("As root, change that line to `{}:{}:{}`.", user, firstUnusedId(),
                                      idsOfASystem));
    }
    if (lacking.empty())
        return {};
    // Not usermod, which does not know the users of a directory service.
    return fail("the user {} has no subordinate ids in {}", user, join(lacking))
        .withCure(fmt::format("Run `echo '{}:{}:{}' | sudo tee -a {}`.", user, firstUnusedId(), idsOfASystem,
                              join(lacking, " ")));
}

} // namespace mayfly
