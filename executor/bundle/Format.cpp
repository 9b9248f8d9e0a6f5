#include "bundle/Format.h"

#include "base/Sha256.h"
#include "trust/Base64.h"

namespace mayfly::bundle {
namespace {

constexpr std::string_view runsFolder = "runs/";
constexpr std::string_view logSuffix = ".log";
constexpr size_t hashBytes = 32;

/// Removes from `text` all up to the separator, and the separator.
std::string_view takeUntil(std::string_view& text, char separator)
{
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

} // namespace

std::string blobMember(const std::string& sha256)
{
    return "blobs/" + sha256;
}

std::string logMember(const std::string& runId)
{
    return fmt::format("{}{}{}", runsFolder, runId, logSuffix);
}

std::optional<std::string> runOfMember(std::string_view name)
{
    if (!name.starts_with(runsFolder) || !name.ends_with(logSuffix))
        return std::nullopt;
    return std::string(name.substr(runsFolder.size(), name.size() - runsFolder.size() - logSuffix.size()));
}

std::string encodeSums(const Sums& sums)
{
    std::string text;
    for (const auto& [name, sha256] : sums)
        text += fmt::format("{}  {}\n", sha256, name);
    return text;
}

Result<Sums> decodeSums(std::string_view text)
{
    Sums sums;
    while (!text.empty()) {
        std::string_view line = takeUntil(text, '\n');
        const std::string_view sha256 = takeUntil(line, ' ');
        if (!isSha256Hex(sha256) || !line.starts_with(' ') || !sums.emplace(line.substr(1), sha256).second)
            return refuse("line {} of {} is malformed", sums.size() + 1, sumsMember);
    }
    return sums;
}

std::string encodeEntries(const std::vector<log::FiledEntry>& entries)
{
    std::string text;
    for (const log::FiledEntry& entry : entries)
        text += fmt::format("{} {} {}\n", entry.position, toBase64(join(entry.proof, "")), entry.text);
    return text;
}

Result<std::vector<log::FiledEntry>> decodeEntries(std::string_view text)
{
    constexpr size_t longestProof = 64 * hashBytes;
    std::vector<log::FiledEntry> entries;
    while (!text.empty()) {
        if (std::ssize(entries) == mostEntries)
            return refuse("it has more than the limit of {} log entries", mostEntries);
        std::string_view line = takeUntil(text, '\n');
        log::FiledEntry& entry = entries.emplace_back();
        entry.position = parseInteger(takeUntil(line, ' ')).value_or(-1);
        const std::string proof = fromBase64(takeUntil(line, ' ')).value_or("");
        for (size_t start = 0; start < std::min(proof.size(), longestProof); start += hashBytes)
            entry.proof.push_back(proof.substr(start, hashBytes));
        entry.text = line;
    }
    return entries;
}

} // namespace mayfly::bundle
