#include "policy/Policy.h"

#include "base/Json.h"
#include "base/Sha256.h"

namespace mayfly {
namespace {

constexpr std::string_view wordCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

struct Range {
    std::string_view place;
    int64_t value;
    int64_t least;
    int64_t most;
};

std::vector<Range> rangesOf(const Policy& policy)
{
    constexpr int64_t week = 604'800;
    const Limits& limits = policy.limits;
    return {{"version", policy.version, 1, 1'000'000'000},
            {"limits.vcpus", limits.vcpus, 1, 32},
            {"limits.memory_mib", limits.memoryMib, 16, 65536},
            {"limits.wall_seconds", limits.wallSeconds, 1, week},
            {"limits.cpu_seconds", limits.cpuSeconds, 1, 32 * week},
            {"limits.disk_mib", limits.diskMib, 1, 65536},
            {"limits.inodes", limits.inodes, 16, 1'000'000},
            {"limits.processes", limits.processes, 1, 4096},
            {"limits.open_files", limits.openFiles, 8, 65536},
            {"limits.output_bytes", limits.outputBytes, 0, gib},
            {"limits.artifact_count", limits.artifactCount, 0, 100'000},
            {"limits.artifact_bytes", limits.artifactBytes, 0, 4 * gib},
            {"limits.grace_seconds", limits.graceSeconds, 0, 60},
            {"limits.teardown_seconds", limits.teardownSeconds, 1, 300},
            {"identity.uid", policy.identity.uid, 1000, 60000},
            {"identity.gid", policy.identity.gid, 1000, 60000}};
}

void findEnvironmentProblems(const EnvironmentPolicy& environment, std::vector<std::string>& problems)
{
    for (const auto& [name, value] : environment.set) {
        if (!isVariableName(name) || contains(value, '\0'))
            problems.push_back(fmt::format("environment.set has the invalid variable \"{}\"", name));
    }
    for (const std::string& pattern : environment.allow) {
        if (pattern != "*" &&
            !isVariableName(pattern.substr(0, pattern.size() - (pattern.ends_with('*') ? 1 : 0))))
            problems.push_back(fmt::format("environment.allow has the invalid name \"{}\"", pattern));
    }
}

} // namespace

Result<Policy> Policy::parse(std::string_view text)
{
    auto policy = TRY(json::decode<Policy>(text));
    TRY(policy.validate());
    return policy;
}

Status Policy::validate() const
{
    std::vector<std::string> problems;
    const auto note = [&](const Status& status) {
        if (!status)
            problems.push_back(status.error().message);
    };
    if (schema != jwsType)
        problems.push_back(fmt::format("schema must be \"{}\"", jwsType));
    note(checkName("name", name));
    for (const std::string& tenant : tenants)
        note(checkName("each of tenants", tenant));
    if (!image.starts_with("sha256:") || !isSha256Hex(image.substr(7)))
        problems.emplace_back("image must be sha256: and 64 lower-case hex digits");
    if (expires && !parseTimestamp(*expires))
        problems.emplace_back(
            "expires must be a date such as 2030-01-31, or a time such as 2030-01-31T12:00:00Z");
    for (const Range& range : rangesOf(*this)) {
        if (range.value < range.least || range.value > range.most)
            problems.push_back(fmt::format("{} must be from {} to {}, not {}", range.place, range.least,
                                           range.most, range.value));
    }
    findEnvironmentProblems(environment, problems);
    if (!problems.empty())
        return refuse("{}", join(problems, "; "));
    return {};
}

Status Policy::checkNotExpired() const
{
    if (expires && parseTimestamp(*expires).value_or(WallTime()) <= std::chrono::system_clock::now())
        return refuse("it expired at {}", *expires).withCure("Sign a higher version with a later date.");
    return {};
}

Status checkName(std::string_view what, std::string_view name)
{
    constexpr std::string_view punctuation = "._:-";
    const auto allowed = [&](char letter) {
        return contains(wordCharacters, letter) || contains(punctuation, letter);
    };
    if (name.empty() || name.size() > 64 || contains(punctuation, name.front()) ||
        !std::ranges::all_of(name, allowed))
        return refuse(
            "{} must be 1 to 64 letters, digits and ._:- and begin with a letter or digit, not \"{}\"", what,
            name.substr(0, 80));
    return {};
}

bool isVariableName(std::string_view name)
{
    return !name.empty() && name.find_first_not_of(wordCharacters) == std::string_view::npos &&
           (name.front() < '0' || name.front() > '9');
}

} // namespace mayfly
