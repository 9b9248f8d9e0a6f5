#include "Checks.h"
#include "policy/Comparison.h"
#include "policy/Description.h"
#include "policy/Reference.h"
#include "policy/Warnings.h"

namespace mayfly {
namespace {

/// Valid, and nothing to warn of.
Policy soundPolicy()
{
    return {.schema = std::string(Policy::jwsType),
            .name = "sound",
            .version = 1,
            .image = "sha256:" + std::string(64, 'a'),
            .runtimes = {Runtime::Python, Runtime::Node},
            .tenants = {"local"}};
}

using FieldValues = std::vector<std::pair<std::string, std::string>>;

std::string soundTextWith(const FieldValues& settings)
{
    std::string text = textOf(soundPolicy());
    for (const auto& [key, value] : settings)
        text = must(PolicyDocument::parse(text)).textWith(*fieldAt(key), value);
    return text;
}

Policy soundPolicyWith(const FieldValues& settings)
{
    return must(Policy::parse(soundTextWith(settings)));
}

template <class Group>
void collectMemberKeys(const Group& group, const std::string& place, Strings& keys)
{
    if constexpr (HasFields<Group>) {
        const Strings names = json::keysOf(Group::fieldNames);
        auto name = names.begin();
        group.withFields(
            [&](const auto&... member) { (collectMemberKeys(member, placeOf(place, *name++), keys), ...); });
    } else {
        keys.push_back(place);
    }
}

TEST(PolicyFields, DescribeEachMemberOnce)
{
    Strings members;
    collectMemberKeys(Policy(), "", members);
    Strings described;
    for (const PolicyField& field : policyFields()) {
        described.emplace_back(field.key);
        EXPECT_FALSE(field.label.empty() || field.help.empty()) << field.key;
        EXPECT_TRUE(std::ranges::count(policySections(), field.section, &PolicySection::id) == 1)
            << field.key;
    }
    std::ranges::sort(members);
    std::ranges::sort(described);
    EXPECT_EQ(members, described);
    EXPECT_TRUE(succeeds(soundPolicy().validate())) << "a member's type or default does not suit its kind";
}

TEST(PolicyFields, ArePublishedAsTheyAre)
{
    const Path source = MAYFLY_SOURCE_DIR;
    EXPECT_EQ(contentOf(source / "resources/schemas/policy.schema.json"), policySchema() + "\n")
        << "`mayfly policy schema` prints it";
    EXPECT_EQ(contentOf(source / "docs/policy-fields.md"), policyReference() + "\n")
        << "`mayfly policy fields` prints it";
}

TEST(PolicyFields, GiveAmountsExactly)
{
    using enum field::Unit;
    EXPECT_EQ(field::amountInWords(1025, Mib), "1025 MiB");
    EXPECT_EQ(field::amountInWords(2048, Mib), "2 GiB");
    EXPECT_EQ(field::amountInWords(90, Seconds), "90 s");
    EXPECT_EQ(field::amountInWords(0, Bytes), "0 bytes");
    EXPECT_EQ(field::amountInWords(1024, Count), "1024");
}

TEST(PolicyProblems, ComeAllAtOnceEachWithItsField)
{
    const std::string text = replaced(soundTextWith({{"limits.vcpus", R"("two")"},
                                                     {"limits.memory_mib", "1"},
                                                     {"runtimes", R"(["ruby", "node", 7])"}}),
                                      "inodes", "inode");
    FieldValues found;
    for (const PolicyRemark& problem : problemsIn(text))
        found.emplace_back(problem.field, problem.message.substr(0, problem.message.find(' ')));
    EXPECT_EQ(found, (FieldValues{{"", "limits.inode"},
                                  {"runtimes", "runtimes[0]"},
                                  {"runtimes", "runtimes[2]"},
                                  {"limits.vcpus", "limits.vcpus"},
                                  {"limits.memory_mib", "limits.memory_mib"}}));
}

TEST(PolicyDocument, KeepsMistakesElsewhereWhenOneFieldChanges)
{
    const auto document =
        must(PolicyDocument::parse(R"({"colour": 1, "limits": {"vcpus": "x", "ram": 2}, "vm": 3})"));
    EXPECT_EQ(must(json::Reader::parse(document.textWith(*fieldAt("limits.inodes"), "99"))).canonical(),
              R"({"colour":1,"limits":{"inodes":99,"ram":2,"vcpus":"x"},"vm":3})");
    EXPECT_EQ(document.get<int64_t>(*fieldAt("limits.memory_mib")), 512);
}

Strings changesBetween(const FieldValues& before, const FieldValues& after)
{
    Strings lines;
    for (const PolicyChange& change : compare(soundPolicyWith(before), soundPolicyWith(after)))
        lines.push_back(fmt::format("{} {}", nameOf(change.effect), change.words));
    return lines;
}

TEST(PolicyComparison, MarksEachChangeByItsMeaning)
{
    const std::vector<std::tuple<std::string, std::string, std::string, Strings>> cases{
        {"limits.memory_mib", "512", "1024", {"looser 512 MiB → 1 GiB"}},
        {"limits.wall_seconds", "120", "119", {"stricter 2 min → 119 s"}},
        {"kubernetes.runtime_class", R"("gvisor")", R"("runc")", {R"(looser "gvisor" → "runc")"}},
        {"kubernetes.runtime_class", R"("")", R"("gvisor")", {R"(changed "" → "gvisor")"}},
        {"terminal.allow", "false", "true", {"looser no → yes"}},
        {"vm.require_kvm", "false", "true", {"stricter no → yes"}},
        {"evidence.keep_payload", "true", "false", {"looser yes → no"}},
        {"expires", R"("2030-01-01")", "null", {"looser 2030-01-01 → never"}},
        {"expires", R"("9999-01-01")", "null", {"looser 9999-01-01 → never"}},
        {"expires", R"("2030-01-01")", R"("2030-01-01T02:00:00+02:00")", {}},
        {"runtimes", R"(["node", "shell"])", R"(["shell", "node", "shell"])", {}},
        {"tenants",
         R"(["a", "b"])",
         R"(["c", "b", "c"])",
         {"looser adds c", "stricter drops a, leaving c, b, c"}},
        {"environment.allow", R"(["*"])", R"(["APP_*"])", {"stricter drops *, leaving APP_*"}},
        {"environment.allow", R"(["APP"])", R"(["APP*"])", {"looser adds APP*"}},
        {"environment.allow", R"(["APP_*"])", R"(["APP_X", "APP_*"])", {}},
        {"environment.set",
         R"({"A": "1", "B": ""})",
         R"({"A": "2", "C": ""})",
         {R"(changed A: "1" → "2"; adds C: ""; drops B)"}},
        {"identity.uid", "1000", "2000", {"changed 1000 → 2000"}},
        {"version", "1", "2", {}},
    };
    for (const auto& [key, before, after, expected] : cases)
        EXPECT_EQ(changesBetween({{key, before}}, {{key, after}}), expected) << key;
}

TEST(PolicyComparison, GivesALooseningItsReason)
{
    const auto changes =
        compare(soundPolicy(),
                soundPolicyWith({{"limits.wall_seconds", "10"},
                                 {"limits.disk_mib", "512"},
                                 {"loosenings", R"({"limits.disk_mib": {"reason": "Large inputs"}})"}}));
    ASSERT_EQ(tallyOf(changes), "1 looser, 1 stricter, 1 changed");
    EXPECT_EQ(inWords(changes[0].loosening.value()), "Large inputs (no owner; no review date)");
    EXPECT_FALSE(changes[1].loosening);
}

TEST(PolicyWarnings, NameRiskyAndPointlessChoices)
{
    const WallTime today = parseTimestamp("2030-06-15").value();
    const std::vector<std::array<std::string, 3>> cases{
        {"runtimes", "[]", "No runtime"},
        {"tenants", "[]", "No tenant"},
        {"tenants", R"(["Local"])", "Did you mean local?"},
        {"limits.cpu_seconds", "31", "They can use 30 s"},
        {"limits.cpu_seconds", "30", ""},
        {"limits.wall_seconds", "3601", "more than an hour"},
        {"limits.memory_mib", "16128", "16 GiB of the host's memory"},
        {"limits.output_bytes", "0", "first byte"},
        {"limits.artifact_bytes", "0", "only empty ones"},
        {"limits.processes", "2", "Node.js"},
        {"terminal.allow", "true", "less than a minute"},
        {"environment.allow", R"(["LD_*"])", "LD_PRELOAD, LD_LIBRARY_PATH"},
        {"environment.allow", R"(["APP_*"])", ""},
        {"environment.set", R"({"PATH": "/bin", "API_KEY": "x"})", "API_KEY looks like a secret"},
        {"environment.set", R"({"PATH": "/bin", "KEYBOARD": "x"})", ""},
        {"environment.set", "{}", "PATH is not set"},
        {"expires", R"("2030-06-01")", "expired"},
        {"expires", R"("2030-06-20")", "within two weeks"},
        {"expires", R"("2031-01-01")", ""},
        {"loosenings", R"({"tenants": {"review": "2030-06-14"}})", "review of tenants is overdue"},
        {"loosenings", R"({"tenants": {"review": "2030-06-16"}})", ""},
    };
    for (const auto& [key, value, words] : cases) {
        const auto warnings = warningsAbout(soundPolicyWith({{key, value}}), today);
        ASSERT_EQ(warnings.size(), words.empty() ? 0U : 1U) << key << " " << value;
        for (const PolicyRemark& warning : warnings) {
            EXPECT_TRUE(says(warning.text(), words));
            EXPECT_TRUE(fieldAt(warning.field)) << warning.field;
        }
    }
}

TEST(PolicySummary, SaysWhatAToolCanAndCannotDo)
{
    const PolicySummary summary =
        summarise(soundPolicyWith({{"terminal.allow", "true"}, {"limits.artifact_count", "0"}}));
    EXPECT_TRUE(says(join(summary.can), "start as a Python script or a Node.js script"));
    EXPECT_TRUE(says(join(summary.can), "run for 30 s, using 20 s of CPU time on 1 virtual CPU,"));
    EXPECT_TRUE(contains(summary.can, "be given a terminal"));
    for (const char* words : {"start as a shell script or a native program", "hand back files",
                              "reach any network", "be given any environment variable by its caller"})
        EXPECT_TRUE(contains(summary.cannot, words)) << words;
}

} // namespace
} // namespace mayfly
