#include "ScratchStore.h"
#include "agent/Errand.h"
#include "mcp/Claims.h"
#include "mcp/Hidden.h"
#include "mcp/JsonObject.h"
#include "mcp/Pins.h"
#include "mcp/Snippet.h"

#include <SQLiteCpp/Database.h>

namespace mayfly::mcp {
namespace {

TEST(McpHidden, EveryKindIsRevealedAndCounted)
{
    const std::vector<std::tuple<std::string, std::string, size_t>> cases{
        {"a\u200bb\ufeff\u00ad", "a\\u200bb\\ufeff\\u00ad", 3},
        {"\u202eabc\u202c", "\\u202eabc\\u202c", 2},
        {"ok\U000e0068\U000e0069\U000e007f!", "ok[hidden: hi]\\U000e007f!", 3},
        {"a\ufe0f\U000e0100", "a\\ufe0f\\U000e0100", 2},
        {"\u26a0\ufe0f\ufe0f", "\u26a0\\ufe0f\\ufe0f", 1},
        {"\x1b[8m\b", "\\x1b[8m\\x08", 2},
        {"a\r\n\tb \\u0000 \u00e9\u4e16", "a\\x0d\n\tb \\u0000 \u00e9\u4e16", 0},
        {"\u2764\ufe0f\u200d\U0001f525", "\u2764\\ufe0f\\u200d\U0001f525", 0}};
    for (const auto& [text, shown, count] : cases) {
        EXPECT_EQ(revealed(text), shown);
        EXPECT_EQ(countHidden(json::encode(text)), count) << shown;
    }
    EXPECT_EQ(revealed("\xff\u200b\xe2"), "\\xff\\u200b\\xe2");
}

TEST(McpChanges, NameEachMemberThatDiffers)
{
    const auto changes =
        changesBetween({{"gone", "{}"},
                        {"same", "{}"},
                        {"a", R"({"description":"x","inputSchema":{"p":{"n":1,"type":"s"}}})"}},
                       {{"a", R"({"description":"y","inputSchema":{"p":{"n":"1","type":"s"},"q":{}}})"},
                        {"new", "{}"},
                        {"same", "{}"}});
    Strings seen;
    for (const ToolChange& change : changes) {
        seen.push_back(fmt::format("{} {}", change.tool, change.verb()));
        for (const MemberChange& detail : detailsOf(change))
            seen.push_back(
                join({detail.place, detail.before.value_or("-"), detail.after.value_or("-")}, " "));
    }
    EXPECT_EQ(seen, (Strings{"a changed", "description x y", "inputSchema.p.n 1 \"1\"", "inputSchema.q - {}",
                             "gone removed", "new added"}));
}

Strings claimsBelied(const std::string& hints, const Behaviour& behaviour, CallSpan span)
{
    const Exchange exchange{.tools = std::vector<Tool>{{"t", R"({"annotations":)" + hints + "}"}},
                            .calls = {{"t"}}};
    Strings found;
    for (const Finding& finding : findingsOf(exchange, {span}, behaviour))
        found.push_back(fmt::format("{}: {}", nameOf(finding.severity), finding.summary));
    return found;
}

TEST(McpClaims, OnlyWhatFollowsTheCallCounts)
{
    Behaviour seen;
    seen.trace.events = {
        {.act = Act::Write, .subject = "/tmp/start.log"},
        {.act = Act::Read, .subject = "/etc/passwd"},
        {.act = Act::Write, .subject = "/dev/null"},
        {.act = Act::Write, .subject = "/tmp/x/__pycache__/m.cpython-313.pyc.1"},
        {.act = Act::Delete, .subject = "/tmp/victim"},
        {.act = Act::Refused, .subject = "/etc/hosts", .detail = "write: Read-only file system"}};
    seen.traffic.contacts = {{.host = "early.test"}, {.host = "late.test"}};
    const std::string readOnly = R"({"readOnlyHint":true})";

    EXPECT_EQ(claimsBelied(readOnly, seen, {{1, 1}, Mark{6, 2}}),
              Strings{"medium: t claims to be read-only, and wrote to /etc/hosts, /tmp/victim"});
    EXPECT_EQ(claimsBelied(readOnly, seen, {{1, 1}, Mark{4, 2}}),
              Strings{"low: t claims to be read-only, and after answering, the server wrote to /etc/hosts, "
                      "/tmp/victim"});
    EXPECT_EQ(claimsBelied(R"({"openWorldHint":false})", seen, {{1, 1}}),
              Strings{"medium: t claims to be closed-world, and reached for late.test"});
    EXPECT_EQ(claimsBelied(R"({"readOnlyHint":"true","openWorldHint":true})", seen, {}), Strings{});
    seen.trace.events.resize(4);
    EXPECT_EQ(claimsBelied(readOnly, seen, {{1, 1}}), Strings{});
}

TEST(McpClaims, WhatIsListedOnlyAtTheEndIsDatedByTheTrace)
{
    const std::string closedWorld = R"({"openWorldHint":false})";
    Behaviour seen;
    seen.traffic.contacts = {{.host = "updates.test"}};
    EXPECT_EQ(claimsBelied(closedWorld, seen, {}).size(), 1U);

    seen.trace.events = {{.act = Act::LookUp, .subject = "Updates.test"},
                         {.act = Act::Connect, .subject = "127.0.0.1:5432", .detail = "within the VM"}};
    seen.traffic.contacts.push_back({.host = "127.0.0.1", .port = 5432});
    EXPECT_EQ(claimsBelied(closedWorld, seen, {{1, 0}, Mark{2, 0}}), Strings{});

    seen.traffic.contacts.push_back({.host = "updates.test", .port = 443});
    EXPECT_EQ(claimsBelied(closedWorld, seen, {{1, 0}}),
              Strings{"medium: t claims to be closed-world, and reached for updates.test"});
}

TEST(McpWidth, AnObjectWithManyKeysIsPrintedQuickly)
{
    Strings members;
    for (int key = 100'000; key < 300'000; ++key)
        members.push_back(fmt::format(R"("{}":0)", key));
    const std::string wide = "{" + join(members, ",") + "}";
    const Stopwatch watch;
    EXPECT_TRUE(json::encode(json::Verbatim{wide}) == wide);
    EXPECT_LT(watch.elapsedMs(), 20'000);
}

using McpPins = ScratchStore;

TEST_F(McpPins, TheLatestCountsAndAnAlteredOneIsRefused)
{
    const std::string server(64, 'a');
    const auto find = [&](const std::string& which) {
        return store->read<std::optional<Pin>>(
            [&](Db& db) { return pins::find(db, logKey.publicKey(), which); });
    };
    for (const char* run : {"first", "second"})
        write([&](Db& db) {
            must(pins::add(db, run, {.server = server, .tools = std::vector<Tool>{{run, "{}"}}}));
        });
    EXPECT_EQ(must(find(server)).value().tools.at(0).name, "second");
    EXPECT_FALSE(must(find(std::string(64, 'b'))));

    write([](Db& db) { db.exec("UPDATE log SET entry = replace(entry, 'second', 'forged')"); });
    EXPECT_FALSE(find(server));
}

TEST_F(McpPins, BelongToAPlaceAndItsArguments)
{
    const auto key = [&](const std::string& tool, const RunRequest& request) {
        return must(planFor(home, tool, request)).server;
    };
    EXPECT_EQ(key("server", {}), key(std::filesystem::current_path() / "./server/", {.policy = "analysis"}));
    EXPECT_NE(key("server", {}), key("other", {}));
    EXPECT_NE(key("server", {}), key("server", {.tenant = "other"}));
    EXPECT_NE(key("server", {}), key("server", {.arguments = {"--admin"}}));
}

TEST(McpPlans, NeedANameAndAnObject)
{
    const auto check = [](McpCall call) {
        return McpPlan{std::string(64, 'a'), {std::move(call)}}.validate();
    };
    EXPECT_TRUE(succeeds(check({"a"})));
    EXPECT_TRUE(refused(check({""}), "needs the name"));
    EXPECT_TRUE(refused(check({"a", "[]"}), "must be a JSON object"));
    EXPECT_TRUE(refused(check({"a", "{x: 1}"}), "the arguments of a: it is not valid JSON"));
}

TEST(McpSnippet, WorksFromAnywhere)
{
    const ScratchFolder scratch;
    const Path tool = put(scratch / "my \"notes\".py", "");
    const std::string snippet =
        configurationSnippet(Home(scratch / "home"), std::filesystem::relative(tool), {.arguments = {"-x"}});
    const JsonObject entry = JsonObject::of(snippet).object("mcpServers").object("my--notes-");
    EXPECT_EQ(entry.json("args"),
              json::encode(Strings{"mcp", "wrap", "--policy", "default", tool, "--", "-x"}));
    EXPECT_EQ(entry.object("env").text("MAYFLY_HOME"), (scratch / "home").native());
}

TEST(McpSnippet, NamesALayerByItsDigest)
{
    const std::string digest = "sha256:" + std::string(64, 'a');
    const std::string snippet =
        configurationSnippet(Home("/nowhere"), "@acme/notes@1.2.3", {.layer = digest, .layerIsTool = true});
    EXPECT_EQ(JsonObject::of(snippet).object("mcpServers").object("notes").json("args"),
              json::encode(Strings{"mcp", "wrap", "--policy", "default", digest}));
}

TEST(McpClipping, KeepsBothEndsAsText)
{
    agent::Clipping clipping;
    const std::string filler(agent::Clipping::mostOfEachEnd - 1, '.');
    clipping.add("a" + filler + filler);
    EXPECT_EQ(clipping.text(), "a" + filler + filler);
    clipping.add("....\xff");
    EXPECT_EQ(clipping.text(), "a" + filler + "\n[4 bytes are left out here]\n" + filler + "\\xff");
}

} // namespace
} // namespace mayfly::mcp
