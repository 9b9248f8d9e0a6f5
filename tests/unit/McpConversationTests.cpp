#include "Checks.h"
#include "base/Sha256.h"
#include "mcp/Conversation.h"

namespace mayfly::mcp {
namespace {

class McpConversation : public testing::Test {
protected:
    void begin(McpPlan plan = {})
    {
        client.emplace(std::move(plan));
        said.clear();
    }

    /// The methods of what the client has said since the last call.
    Strings methods()
    {
        Strings names;
        for (const std::string& line : split(client->takeSpeech(), "\n"))
            names.push_back(
                said.emplace_back(must(JsonObject::parse(line))).text("method").value_or("(response)"));
        return names;
    }

    const JsonObject& latest(std::string_view method)
    {
        methods();
        const auto found = std::find_if(said.rbegin(), said.rend(), [&](const JsonObject& message) {
            return message.text("method") == method;
        });
        return said.at(said.rend() - found - 1);
    }

    std::string responseTo(std::string_view method, std::string_view member)
    {
        return fmt::format(R"({{"jsonrpc":"2.0","id":{},{}}})", latest(method).json("id"), member);
    }

    void answer(std::string_view method, const std::string& result)
    {
        client->hear(responseTo(method, R"("result":)" + result) + "\n");
    }

    void decline(std::string_view method, int code, std::string_view data = "null")
    {
        const auto error = fmt::format(R"("error":{{"code":{},"message":"no way","data":{}}})", code, data);
        client->hear(responseTo(method, error) + "\n");
    }

    void openWith(std::vector<McpCall> calls = {})
    {
        begin({.calls = std::move(calls)});
        answer("server/discover", discovered);
    }

    [[nodiscard]] const Exchange& exchange() const { return client->exchange(); }
    [[nodiscard]] std::string problem() const { return exchange().problem.value_or("(none)"); }

    const std::string discovered = R"({"supportedVersions":["2026-07-28"],"capabilities":{}})";
    const std::string initialized =
        R"({"protocolVersion":"2025-06-18","serverInfo":{"name":"old","version":"1"}})";
    const std::string oneTool = R"({"tools":[{"name":"a"}]})";
    std::optional<Conversation> client{McpPlan()};
    std::vector<JsonObject> said;
};

TEST_F(McpConversation, SpeaksTheNewerGenerationWithoutAnOpening)
{
    openWith({{"a", R"({ "x": 1.5 })"}});
    EXPECT_EQ(methods(), Strings{"tools/list"});
    answer("tools/list", oneTool);
    const JsonObject params = latest("tools/call").object("params");
    EXPECT_EQ(params.json("arguments"), R"({"x":1.5})");
    EXPECT_EQ(params.object("_meta").text(meta::revision), "2026-07-28");
    EXPECT_EQ(params.object("_meta").json(meta::clientCapabilities), "{}");
    EXPECT_FALSE(client->over());
    answer("tools/call", R"({"resultType":"complete","content":[{"type":"text","text":"hi"}]})");
    EXPECT_TRUE(client->over());
    EXPECT_EQ(problem(), "(none)");
    EXPECT_EQ(exchange().calls.at(0).answerInWords(), "hi");
    EXPECT_EQ(exchange().lines.size(), 6U);
}

TEST_F(McpConversation, FallsBackAtOnceWhenDiscoveryIsDeclinedOrMisunderstood)
{
    for (const char* member :
         {R"("error":{"code":-32601})", R"("error":{"code":-32602})", R"("result":{})"}) {
        begin();
        client->hear(responseTo("server/discover", member) + "\n");
        EXPECT_FALSE(latest("initialize").object("params").has("_meta"));
        answer("initialize", initialized);
        EXPECT_EQ(methods(), (Strings{"notifications/initialized", "tools/list"}));
        EXPECT_EQ(said.back().json("params"), "{}");
        EXPECT_EQ(exchange().revision + " " + exchange().serverName, "2025-06-18 old");
    }
}

TEST_F(McpConversation, FallsBackSoonWhenDiscoveryIsIgnored)
{
    client->passTime(Conversation::discoveryHeadStartMs - 1);
    EXPECT_EQ(methods(), Strings{"server/discover"});
    client->passTime(Conversation::discoveryHeadStartMs);
    client->passTime(Conversation::discoveryHeadStartMs + 50);
    EXPECT_EQ(methods(), Strings{"initialize"});
    answer("initialize", initialized);
    EXPECT_EQ(exchange().revision, "2025-06-18");
}

TEST_F(McpConversation, ASlowServerKeepsItsGenerationInWhateverOrderItAnswers)
{
    client->passTime(30'000);
    decline("initialize", -32601);
    answer("server/discover", discovered);
    EXPECT_EQ(exchange().revision, "2026-07-28");

    begin();
    client->passTime(30'000);
    answer("server/discover", discovered);
    decline("initialize", -32601);
    answer("tools/list", oneTool);
    EXPECT_EQ(problem(), "(none)");
    EXPECT_TRUE(client->over());

    begin();
    client->passTime(30'000);
    decline("server/discover", -32601);
    EXPECT_EQ(methods(), Strings{});
    answer("initialize", initialized);
    EXPECT_EQ(exchange().revision, "2025-06-18");
}

TEST_F(McpConversation, SaysWhyThereIsNoCommonRevision)
{
    decline("server/discover", -32022, R"({"supported":["2099-01-01"]})");
    decline("initialize", -32022);
    EXPECT_EQ(problem(), "the server refused initialize: no way");

    begin({.skipDiscovery = true});
    answer("initialize", R"({"protocolVersion":"1999"})");
    EXPECT_TRUE(says(problem(), "unknown revision \"1999\""));
}

TEST_F(McpConversation, OnlyADeathAtDiscoveryInvitesAnotherRun)
{
    client->noteExit(3);
    EXPECT_EQ(problem(), "the server exited with status 3 before it answered its first request");
    EXPECT_TRUE(exchange().endedAtDiscovery);

    begin({.skipDiscovery = true});
    client->noteExit(3);
    EXPECT_FALSE(exchange().endedAtDiscovery);

    openWith({{"a"}});
    answer("tools/list", oneTool);
    client->noteExit(0);
    EXPECT_EQ(problem(), "the server exited with status 0 before it answered the call of a");
    EXPECT_FALSE(exchange().endedAtDiscovery);
}

TEST_F(McpConversation, TakesLinesHoweverTheyAreCutOrEnded)
{
    openWith();
    const std::string noise = "Starting\r\n\n\xff\xfe\n{\"level\":\"info\"}\n[1]\n"
                              R"({"jsonrpc":"2.0","method":"notifications/message"})"
                              "\n"
                              R"({"jsonrpc":"2.0","id":99,"result":{}})"
                              "\n\xef\xbb\xbf";
    for (const char byte : noise + responseTo("tools/list", R"("result":)" + oneTool))
        client->hear({&byte, 1});
    client->noteExit(0);
    EXPECT_EQ(problem(), "(none)");
    EXPECT_EQ(exchange().strayLines, 4);
    EXPECT_EQ(must(json::decode<Exchange>(json::encode(exchange()))).tools.value().at(0).name, "a");
}

TEST_F(McpConversation, PatienceIsForEachAnswerAndChatterDoesNotRenewIt)
{
    client->passTime(59'000);
    answer("server/discover", discovered);
    client->passTime(118'000);
    client->hear("{\"jsonrpc\":\"2.0\",\"method\":\"notifications/progress\"}\n");
    EXPECT_FALSE(client->over());
    client->passTime(119'000);
    EXPECT_EQ(problem(), "the server did not answer tools/list within 60 s");
    EXPECT_TRUE(client->ranOutOfPatience());

    begin({.patienceSeconds = 0});
    client->passTime(1'000'000'000);
    EXPECT_FALSE(client->over());
}

TEST_F(McpConversation, FollowsPagesEvenByAnEmptyCursor)
{
    openWith();
    answer("tools/list", R"({"tools":[{"name":"a"}],"nextCursor":""})");
    EXPECT_EQ(latest("tools/list").object("params").text("cursor"), "");
    answer("tools/list", R"({"tools":[{"name":"b","x":[1,null]}],"nextCursor":null})");
    EXPECT_EQ(listOf(exchange().tools.value()), R"([{"name":"a"},{"name":"b","x":[1,null]}])");
}

TEST_F(McpConversation, PagingEnds)
{
    openWith();
    for (const char* cursor : {"x", "y", "x"})
        answer("tools/list", fmt::format(R"({{"tools":[],"nextCursor":"{}"}})", cursor));
    EXPECT_TRUE(says(problem(), "in a circle"));

    openWith();
    size_t pages = 0;
    while (!client->over())
        answer("tools/list", fmt::format(R"({{"tools":[{{"name":"a"}}],"nextCursor":"{}"}})", ++pages));
    EXPECT_EQ(pages, Listing::mostPages);
    EXPECT_TRUE(says(problem(), "limit of 500 pages"));
    EXPECT_FALSE(exchange().tools);
}

TEST_F(McpConversation, RefusesAnAnswerThatCannotBeUsed)
{
    const std::vector<std::pair<std::string, const char*>> cases{
        {"{}", "no list of tools"},
        {"7", "has no result"},
        {R"({"tools":[7]})", "without a name"},
        {R"({"tools":[{"name":"\u001b"},{"name":"\u001b"}]})", "the tool \\x1b twice"},
        {R"({"tools":[{"name":"a","name":"b"}]})", "appears twice"},
        {R"({"tools":)" + std::string(100'000, '['), "nested deeper"},
        {R"({"tools":[{"name":")" + std::string(Listing::mostBytes, 'a') + R"("}]})", "limit of 4 MiB"},
        {R"({"resultType":"input_required"})", "wants more input"},
        {R"({"resultType":"other"})", "unknown type other"}};
    for (const auto& [result, words] : cases) {
        openWith();
        answer("tools/list", result);
        EXPECT_TRUE(says(problem(), words));
    }
}

TEST_F(McpConversation, AServerWithoutToolsHasAnEmptyList)
{
    openWith();
    decline("tools/list", -32601);
    EXPECT_EQ(listOf(exchange().tools.value()), "[]");
}

TEST_F(McpConversation, AnswersPingAndRefusesOtherRequestsUpToALimit)
{
    methods();
    client->hear(R"({"jsonrpc":"2.0","id":1,"method":"ping"})"
                 "\n"
                 R"({"jsonrpc":"2.0","id":"r","method":"roots/list"})"
                 "\n");
    EXPECT_EQ(client->takeSpeech(),
              R"({"id":1,"jsonrpc":"2.0","result":{}})"
              "\n"
              R"({"error":{"code":-32601,"message":"Method not found"},"id":"r","jsonrpc":"2.0"})"
              "\n");
    for (int64_t count = 2; count <= Conversation::mostServerRequests; ++count)
        client->hear("{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"ping\"}\n");
    EXPECT_TRUE(says(problem(), "more requests than the limit"));
}

TEST_F(McpConversation, AFloodIsBounded)
{
    for (int line = 0; line < 5000; ++line)
        client->hear("y\n");
    EXPECT_EQ(std::ssize(exchange().lines), 1 + Conversation::mostAsidesKept);
    EXPECT_EQ(exchange().linesLeftOut, 5000 - Conversation::mostAsidesKept);
    client->hear(std::string(LineCutter::longestLine, 'y'));
    EXPECT_FALSE(client->over());
    client->hear("y");
    EXPECT_TRUE(says(problem(), "a line is longer than the limit of 16 MiB"));
}

TEST_F(McpConversation, ASequenceGoesOnAfterAnErrorAndOneCallAtATime)
{
    openWith({{"a"}, {"unlisted"}, {"a"}});
    answer("tools/list", oneTool);
    EXPECT_EQ(methods(), Strings{"tools/call"});
    answer("tools/call", R"({"isError":true})");
    decline("tools/call", -32602);
    answer("tools/call", R"({"content":[{"type":"image","mimeType":"image/png","data":"AAA="}]})");
    const std::vector<Call>& calls = exchange().calls;
    EXPECT_EQ((std::vector{calls.at(0).succeeded(), calls.at(1).succeeded(), calls.at(2).succeeded()}),
              (std::vector{false, false, true}));
    EXPECT_EQ(calls[1].answerInWords(), "Error -32602: no way");
    EXPECT_EQ(calls[2].answerInWords(), "[image, image/png, 2 bytes]");
    EXPECT_EQ(problem(), "(none)");
}

TEST_F(McpConversation, CallsAPinnedToolOnlyAsItWasPinned)
{
    for (const std::string listing : {R"({"tools":[{"name":"a","title":"new"}]})", R"({"tools":[]})"}) {
        openWith({{"a", "{}", sha256Hex(R"({"name":"a"})")}});
        answer("tools/list", listing);
        EXPECT_EQ(methods(), Strings{});
        EXPECT_TRUE(says(problem(), "does not define a as it was pinned"));
    }
    openWith({{"a", "{}", sha256Hex(R"({"name":"a"})")}});
    answer("tools/list", R"({"tools":[{"name":"b"}, { "name" : "\u0061" }]})");
    EXPECT_EQ(methods(), Strings{"tools/call"});
}

} // namespace
} // namespace mayfly::mcp
