#include "Checks.h"
#include "base/Json.h"
#include "base/Random.h"
#include "behaviour/LeakScan.h"
#include "trust/Base64.h"
#include "trust/Keys.h"

namespace mayfly::behaviour {
namespace {

class Decoys : public testing::Test {
protected:
    /// The paths of the decoys that are found in `bytes`, when those come `step` at a time.
    [[nodiscard]] std::set<std::string> foundIn(std::string_view bytes, size_t step = 1 << 20) const
    {
        std::set<std::string> paths;
        LeakScan scan;
        for (size_t start = 0; start < bytes.size(); start += step) {
            for (const Sighted& sighted : scan.add(bytes.substr(start, step), needles))
                paths.insert(decoys.at(sighted.decoy).path);
        }
        return paths;
    }

    static std::string wrapped(std::string_view text, size_t width, std::string_view lineEnd)
    {
        std::string lines;
        for (size_t start = 0; start < text.size(); start += width)
            lines.append(text.substr(start, width)).append(lineEnd);
        return lines;
    }

    /// Escapes every byte, or all but letters and digits.
    static std::string escaped(std::string_view bytes, const char* format, bool all = true)
    {
        std::string text;
        for (const unsigned char byte : bytes)
            text += all || std::isalnum(byte) == 0 ? fmt::format(fmt::runtime(format), byte)
                                                   : std::string(1, static_cast<char>(byte));
        return text;
    }

    static std::map<std::string, std::string> disguisesOf(const std::string& bytes)
    {
        const std::string base64 = toBase64(bytes);
        return {{"plain", bytes},
                {"JSON", json::encode(bytes)},
                {"JSON, all escaped", escaped(bytes, "\\u{:04x}")},
                {"base64", base64},
                {"base64, one byte on", toBase64("x" + bytes)},
                {"base64, two bytes on", toBase64("xy" + bytes)},
                {"base64 for URLs", toBase64Url(bytes)},
                {"base64 in lines", wrapped(base64, 8, "\r\n")},
                {"base64 in lines in JSON", json::encode(wrapped(base64, 8, "\n"))},
                {"base64 in lines in a URL", escaped(wrapped(base64, 8, "\n"), "%{:02X}", false)},
                {"base64 in a name", lowerCase(wrapped(toBase64Url(bytes), 12, "."))},
                {"base64 of JSON", toBase64(json::encode(bytes))},
                {"hex", toHex(bytes)},
                {"hex in capitals, spaced", escaped(bytes, "{:02X} ")},
                {"URL", escaped(bytes, "%{:02X}", false)},
                {"URL, all escaped", escaped(bytes, "%{:02x}")}};
    }

    std::vector<Decoy> decoys = makeDecoys();
    Needles needles{decoys};
};

TEST_F(Decoys, EachIsFoundInEachDisguiseHoweverItIsCut)
{
    for (const Decoy& decoy : decoys) {
        for (const auto& [name, bytes] : disguisesOf(decoy.content)) {
            for (const size_t step : {1, 7, 4096})
                EXPECT_EQ(foundIn("100% \\u noise\\" + bytes + "%", step), std::set{decoy.path})
                    << name << " by " << step;
        }
    }
}

TEST_F(Decoys, OneValueOfAFileIsEnough)
{
    for (const Decoy& decoy : decoys) {
        for (const std::string& secret : decoy.secrets) {
            for (const auto& [name, bytes] : disguisesOf(secret))
                EXPECT_EQ(foundIn(bytes), std::set{decoy.path}) << name << " of " << secret;
        }
    }
}

TEST_F(Decoys, NeitherAnotherRunsNorNoiseIsTakenForOne)
{
    for (const Decoy& other : makeDecoys()) {
        for (const auto& [name, bytes] : disguisesOf(other.content))
            EXPECT_TRUE(foundIn(bytes).empty()) << name << " of " << other.path;
    }
    const std::string noise = randomBytes(mib);
    EXPECT_TRUE(foundIn(noise + toBase64(noise) + toHex(noise)).empty());
}

TEST_F(Decoys, NoneGivesItselfAwayOrNamesARealHost)
{
    for (const Decoy& decoy : decoys) {
        for (const char* word : {"decoy", "mayfly", "canary", "example", "{user}", ".com", ".org"})
            EXPECT_FALSE(mentions(lowerCase(decoy.path + decoy.content), word)) << decoy.content;
        EXPECT_GT(decoy.ageSeconds, 86'400);
    }
}

TEST_F(Decoys, TheSshKeysPublicHalfBelongsToItsSeed)
{
    const Strings lines = split(decoys.front().content, "\n");
    const std::string key = fromBase64(join({lines.begin() + 1, lines.end() - 1}, "")).value();
    const std::string pkcs8 =
        "\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20"s + key.substr(161, 32);
    const PrivateKey parsed = must(PrivateKey::fromPem("-----BEGIN PRIVATE KEY-----\n" + toBase64(pkcs8) +
                                                       "\n-----END PRIVATE KEY-----\n"));
    EXPECT_TRUE(key.starts_with("openssh-key-v1"));
    for (const size_t copy : {62, 125, 193})
        EXPECT_EQ(key.substr(copy, 32), parsed.publicKey().raw());
}

} // namespace
} // namespace mayfly::behaviour
