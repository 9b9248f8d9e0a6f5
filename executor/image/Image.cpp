#include "image/Image.h"

#include "base/Sha256.h"
#include "trust/Jws.h"

#include <cctype>
#include <mutex>

namespace mayfly {
namespace {

struct Language {
    Runtime runtime;
    std::string interpreter;
    std::string package;
    std::string title;
};

const std::array<Language, 4> languages{{{Runtime::Python, "python3", "python3", "Python"},
                                         {Runtime::Node, "node", "nodejs", "Node.js"},
                                         {Runtime::Shell, "bash", "bash", "bash"},
                                         {Runtime::Shell, "sh", "", "sh"}}};

/// "a, b or c".
std::string anyOf(std::vector<std::string> words)
{
    const std::string last = std::move(words.back());
    words.pop_back();
    return words.empty() ? last : join(words) + " or " + last;
}

/// Every run checks its image twice, and parsing the packages would be most of that.
Result<ImageDescription> parseDescription(const std::string& payload)
{
    static std::mutex mutex;
    static std::optional<std::pair<std::string, ImageDescription>> latest;
    const std::scoped_lock lock(mutex);
    if (!latest || latest->first != payload)
        latest.emplace(payload, TRY(json::decode<ImageDescription>(payload)));
    return latest->second;
}

} // namespace

std::string OperatingSystem::inWords() const
{
    if (id.empty())
        return "Unknown system";
    const auto capital = static_cast<char>(std::toupper(static_cast<unsigned char>(id.front())));
    return std::string(trimmed(capital + id.substr(1) + " " + version));
}

std::string ImageDescription::versionOf(Runtime runtime) const
{
    const auto* language = std::ranges::find(languages, runtime, &Language::runtime);
    if (language == languages.end() || !packages.contains(language->package))
        return std::string(nameOf(runtime));
    // An interpreter in any other folder is not the package's.
    if (const Path folder = Path(pathOf(language->interpreter).value_or("")).parent_path();
        folder != "/usr/bin" && folder != "/bin")
        return std::string(nameOf(runtime));
    // Without the distribution's epoch and revision.
    const std::string& packaged = packages.at(language->package);
    const std::string version = packaged.substr(packaged.find(':') + 1);
    return fmt::format("{} {}", nameOf(runtime), version.substr(0, version.find_first_of("-+~")));
}

Result<std::string> ImageDescription::pathOf(std::string_view interpreter) const
{
    if (const auto found = interpreters.find(std::string(interpreter)); found != interpreters.end())
        return found->second;
    return refuse("the tool needs {}, which the image {} does not have", interpreter, name)
        .withCure(interpreter == "bash" && interpreters.contains("sh")
                      ? "It has sh: begin the script with #!/bin/sh, or choose another policy."
                      : "Choose a policy that pins another image.");
}

std::optional<int64_t> ImageDescription::ageInDays() const
{
    const auto made = parseTimestamp(container ? container->createdAt : builtAt);
    // Reproducible builds give the start of 1970.
    if (!made || *made < WallTime(std::chrono::years(1)))
        return std::nullopt;
    return std::max<int64_t>(
        0, std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now() - *made).count());
}

std::string ImageDescription::contentsInWords() const
{
    std::vector<std::string> words{system.inWords()};
    if (!packages.empty())
        words.push_back(fmt::format("{} package{}", packages.size(), packages.size() == 1 ? "" : "s"));
    if (!extraPackages.empty())
        words.push_back("with " + joinFirst(extraPackages, 4));
    if (container)
        words.push_back("from " + container->file);
    return join(words);
}

std::string ImageDescription::shortcomings() const
{
    std::vector<std::string> missing;
    for (const Language& language : languages) {
        if (!interpreters.contains(language.interpreter))
            missing.push_back(language.title);
    }
    if (missing.empty())
        return {};
    return fmt::format("This image has no {}, so {}.", anyOf(missing),
                       interpreters.empty() ? "only executables run on it" : "such scripts cannot run on it");
}

Result<SignedImage> SignedImage::verify(std::string_view token, const KeyRing& authors)
{
    token = trimmed(token);
    const std::string payload = TRY(jws::verifyPayload(token, ImageDescription::jwsType, authors));
    return SignedImage{"sha256:" + sha256Hex(payload), TRY(parseDescription(payload)), payload,
                       std::string(token)};
}

bool isImageDigest(std::string_view text)
{
    return text.starts_with("sha256:") && isSha256Hex(text.substr(text.find(':') + 1));
}

bool abbreviates(std::string_view word, std::string_view digest)
{
    constexpr size_t fewestDigits = 6;
    const std::string digits = lowerCase(word.substr(word.starts_with("sha256:") ? 7 : 0));
    return digits.size() >= fewestDigits && digest.starts_with("sha256:" + digits);
}

std::string shortDigest(std::string_view digest)
{
    return std::string(digest.substr(0, 19));
}

} // namespace mayfly
