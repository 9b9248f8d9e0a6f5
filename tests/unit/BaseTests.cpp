#include "Checks.h"
#include "base/Json.h"
#include "base/MemoryFile.h"
#include "base/Random.h"
#include "base/Sha256.h"

namespace mayfly {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

struct Sample {
    int64_t wholeNumber = 7;
    std::optional<std::string> label;
    MAYFLY_FIELDS(wholeNumber, label)
};

TEST(Json, RefusesWhatTheLibraryWouldLetPass)
{
    const Pairs cases{
        {R"({"a": 1, "a": 2})", "the key \"a\" appears twice"},
        {R"([{"b": {"a": 1, "\u0061": 2}}])", "the key \"a\" appears twice"},
        {"{}\0{}"s, "NUL bytes"},
        {std::string(33, '[') + std::string(33, ']'), "deeper than the limit of 32"},
        {std::string(1'000'000, '['), "deeper than the limit of 32"},
        {"", "not valid JSON"},
        {"{} {}", "not valid JSON"},
        {"[1,]", "not valid JSON"},
        {"// note\n{}", "not valid JSON"},
        {"\"\xff\"", "not valid JSON"},
        {R"("\ud800")", "not valid JSON"},
        {"1e999", "not valid JSON"},
        {"{\n\n  x", "line 3, column 3"},
    };
    for (const auto& [text, words] : cases)
        EXPECT_TRUE(refused(json::Reader::parse(text), words)) << printable(text.substr(0, 40));
}

TEST(Json, AcceptsWhatIsJustWithinTheRules)
{
    EXPECT_TRUE(succeeds(json::Reader::parse(std::string(32, '[') + std::string(32, ']'))));
    EXPECT_TRUE(succeeds(json::Reader::parse(R"({"a": {"a": 1, "b": 1}, "b": [{"a": 1}, {"a": 1}]})")));
}

TEST(Json, ReadsWholeNumbersHoweverTheyAreWritten)
{
    for (const char* text : {"512", "512.0", "5.12e2", "51200e-2"})
        EXPECT_EQ(must(json::decode<int64_t>(text)), 512) << text;
    EXPECT_EQ(must(json::decode<int64_t>("-9007199254740991")), -9'007'199'254'740'991);
    for (const char* text : {"1.5", "\"1\"", "true", "null", "9007199254740992", "-1e300"})
        EXPECT_TRUE(refused(json::decode<int64_t>(text), "must be a whole number")) << text;
}

TEST(Json, NamesThePlaceOfAMistake)
{
    using Nested = std::map<std::string, std::vector<Sample>>;
    EXPECT_TRUE(refused(json::decode<Nested>(R"({"list": [{}, {"label": 3}]})"),
                        "list[1].label must be a string, not 3"));
    EXPECT_TRUE(refused(json::decode<Nested>("[]"), "the document must be an object, not []"));
}

TEST(Json, KeepsTheDefaultOfAMemberThatIsLeftOut)
{
    const auto sample = must(json::decode<Sample>(R"({"label": "x"})"));
    EXPECT_EQ(sample.wholeNumber, 7);
    EXPECT_EQ(sample.label, "x");
}

TEST(Json, WritesCanonicalAndReadableForms)
{
    EXPECT_EQ(json::encode(Sample{1, "é\n"}), R"({"label":"é\n","whole_number":1})");
    EXPECT_EQ(json::encode(Sample{}, json::Style::Readable),
              "{\n  \"whole_number\": 7,\n  \"label\": null\n}");
}

TEST(Json, WritesBytesThatAreNotUtf8AsEscapes)
{
    EXPECT_EQ(json::encode(std::map<std::string, std::string>{{"\xfe", "a\xff"}}), R"({"\\xfe":"a\\xff"})");
}

TEST(Text, PrintableDisarmsControlsAndKeepsEveryScript)
{
    const Pairs cases{
        {"naïve 日本語 🦋", "naïve 日本語 🦋"},
        {"\x1b[2J", R"(\x1b[2J)"},
        {"a\0\t\r\n\x7f"s, R"(a\x00\x09\x0d\x0a\x7f)"},
        {"\xc2\x9b", R"(\u009b)"},
        {"gpj.\xe2\x80"s + "\xae", R"(gpj.\u202e)"},
        {"\xe2\x81"s + "\xa6", R"(\u2066)"},
        {"\xc0\xaf", R"(\xc0\xaf)"},
        {"\xed\xa0\x80", R"(\xed\xa0\x80)"},
        {"\xf4\x90\x80\x80", R"(\xf4\x90\x80\x80)"},
        {"\xe6\x97!", R"(\xe6\x97!)"},
    };
    for (const auto& [bytes, shown] : cases)
        EXPECT_EQ(printable(bytes), shown);
    EXPECT_EQ(printableLines("a\tb\r\n"), "a\tb\\x0d\n");
}

TEST(Text, KnowsWhereUtf8Ends)
{
    EXPECT_TRUE(isUtf8("\x1b \xf4\x8f\xbf\xbf"));
    for (const char* bytes : {"\x80", "\xc1\xbf", "\xe0\x9f\xbf", "\xf8\x88\x80\x80\x80", "a\xf0\x9f\xa6"})
        EXPECT_FALSE(isUtf8(bytes)) << printable(bytes);

    const std::string butterfly = "🦋";
    for (size_t length = 0; length <= 4; ++length)
        EXPECT_EQ(incompleteUtf8Tail("a" + butterfly.substr(0, length)), length % 4);
    EXPECT_EQ(incompleteUtf8Tail("\xff"), 0U);
}

TEST(Text, SplitsJoinsAndTrims)
{
    EXPECT_EQ(split("//a/ b//", "/"), (Strings{"a", " b"}));
    EXPECT_EQ(join({"", "a", ""}, "-"), "-a-");
    EXPECT_EQ(joinFirst({"a", "b"}, 2), "a, b");
    EXPECT_EQ(joinFirst({"a", "b", "c", "d"}, 2), "a, b and 2 more");
    EXPECT_EQ(trimmed(" \t a b\r\n"), "a b");
    EXPECT_EQ(trimmed(" \n"), "");
    EXPECT_EQ(lowerCase("AZ@[É"), "az@[É");
}

TEST(Text, ParsesOnlyAWholeInteger)
{
    EXPECT_EQ(parseInteger("-42"), -42);
    for (const char* text : {"", " 1", "1 ", "+1", "0x10", "1.0", "9223372036854775808"})
        EXPECT_EQ(parseInteger(text), std::nullopt) << text;
}

TEST(Text, PutsSizesInWords)
{
    const std::map<int64_t, std::string> cases{{0, "0 bytes"},           {1, "1 byte"},
                                               {1023, "1023 bytes"},     {kib, "1 KiB"},
                                               {3 * mib / 2, "1.5 MiB"}, {4 * gib, "4 GiB"}};
    for (const auto& [bytes, words] : cases)
        EXPECT_EQ(sizeInWords(bytes), words);
}

TEST(Text, SuggestsOnlyACloseWord)
{
    const Strings keys{"memory_mib", "disk_mib", "vcpus"};
    EXPECT_EQ(closestWord("memroy_mib", keys), "memory_mib");
    EXPECT_EQ(closestWord("VCPU", keys), "vcpus");
    EXPECT_EQ(closestWord("disk", keys), "disk_mib");
    EXPECT_EQ(closestWord("network", keys), std::nullopt);
}

constexpr WallTime leapDay(1'709'164'800s);

TEST(Time, WritesRfc3339InUtc)
{
    EXPECT_EQ(timestamp(WallTime()), "1970-01-01T00:00:00.000Z");
    EXPECT_EQ(timestamp(leapDay + 23h + 59min + 59s + 999'999us), "2024-02-29T23:59:59.999Z");
}

TEST(Time, ReadsDatesOffsetsAndFractions)
{
    const std::map<std::string, Milliseconds> cases{
        {"2024-02-29", 0ms},
        {"2024-02-29T01:02:03Z", 1h + 2min + 3s},
        {"2024-02-29T00:00:00.5Z", 500ms},
        {"2024-02-29T00:00:00.123456789012Z", 123ms},
        {"2024-02-29T05:30:00+05:30", 0ms},
        {"2024-02-28T23:00:00.25-02:00", 1h + 250ms},
    };
    for (const auto& [text, sinceMidnight] : cases)
        EXPECT_EQ(parseTimestamp(text), leapDay + sinceMidnight) << text;
    EXPECT_GT(parseTimestamp("9999-12-31"), parseTimestamp("2200-01-01"));
}

TEST(Time, RefusesWhatIsNotAMoment)
{
    for (const char* text : {"", "soon", "2023-02-29", "2024-13-01", "31.01.2030", "2024-02-29T12:00:00",
                             "2024-02-29T24:00:00Z", "2024-02-29T12:00:00Z!"})
        EXPECT_EQ(parseTimestamp(text), std::nullopt) << text;
}

TEST(Time, TakesAFractionOnlyAfterTheSeconds)
{
    for (const char* text : {"2024.5-02-29", "2024-02-29.5", "2024-02-29T12.5:00:00Z",
                             "2024-02-29T12:00:00.Z", "2024-02-29T12:00:00Z.5"})
        EXPECT_EQ(parseTimestamp(text), std::nullopt) << text;
}

TEST(Time, ADeadlineGivesATimeoutThatPollAccepts)
{
    EXPECT_TRUE(Deadline(0s).passed());
    EXPECT_EQ(Deadline(-1h).pollTimeout(), 0);
    EXPECT_FALSE(Deadline::never().passed());
    EXPECT_EQ(Deadline::never().pollTimeout(), std::numeric_limits<int>::max());
}

TEST(Files, ReadsUpToTheLimitAndNoFurther)
{
    const ScratchFolder scratch;
    const Path file = put(scratch / "file", "12345");
    EXPECT_EQ(must(readFile(file, 5)), "12345");
    EXPECT_TRUE(refused(readFile(file, 4), "larger than the limit of 4 bytes"));
    EXPECT_TRUE(failed(readFile(scratch / "absent"), "absent: No such file or directory"));
}

TEST(Files, ReplacesPrivatelyAndLeavesNoDraft)
{
    const ScratchFolder scratch;
    must(replaceFile(put(scratch / "file", "old"), "new"));
    EXPECT_EQ(contentOf(scratch / "file"), "new");
    EXPECT_EQ(modeOf(scratch / "file"), 0600);

    must(makeFolders(scratch / "folder"));
    EXPECT_TRUE(failed(replaceFile(scratch / "folder", "new"), "Is a directory"));
    EXPECT_EQ(must(listFolder(scratch.path())), (Strings{"file", "folder"}));
}

TEST(Files, ALockHasOneHolder)
{
    const ScratchFolder scratch;
    Fd first = must(lockFile(scratch / "lock", 0s));
    EXPECT_TRUE(first);
    EXPECT_FALSE(must(lockFile(scratch / "lock", 0s)));
    first.close();
    EXPECT_TRUE(must(lockFile(scratch / "lock", 0s)));
}

TEST(Random, FillsAnyLength)
{
    const std::string bytes = randomBytes(1000);
    EXPECT_EQ(bytes.size(), 1000U);
    EXPECT_FALSE(mentions(bytes, std::string(16, '\0')));
    EXPECT_NE(randomBytes(1000), bytes);
}

TEST(Sha256, HashesARangeOfASealedFile)
{
    // The million letters of FIPS 180, which span several chunks.
    const Fd file = must(makeSealedMemoryFile("test", "<" + std::string(1'000'000, 'a') + ">"));
    EXPECT_EQ(must(sha256Hex(FileRange{file.get(), 1, 1'000'000})),
              "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
    EXPECT_TRUE(failed(sha256Hex(FileRange{file.get(), 3, 1'000'000}), "ends early"));
    EXPECT_TRUE(failed(writeAt(file.get(), 0, "x"), "not permitted"));
}

} // namespace
} // namespace mayfly
