#include "GatewayRig.h"
#include "trust/Base64.h"

namespace mayfly::gateway {
namespace {

const std::string realToken = "sk-Real/to+ken=\"~0123456789";
const std::string stars(realToken.size(), '*');
const std::vector<Loan> oneLoan{
    {{"lease-1", "api", "API.test.", "Authorization", "TOKEN"}, "standin", realToken}};
const std::string identity = "Accept-Encoding: identity\r\n";

std::string scrubbed(const std::string& text, size_t step)
{
    const Vault vault(oneLoan);
    Scrubber scrubber = vault.scrubber();
    std::string released;
    for (size_t at = 0; at < text.size(); at += step)
        released += scrubber.add(text.substr(at, step));
    return released + scrubber.finish();
}

TEST(Lease, GoesIntoTheGrantedHeaderAloneAndIsNeverReported)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"standin", realToken},
        {"Bearer standin", "Bearer " + realToken},
        {"Basic " + toBase64("me:standin"), "Basic " + toBase64("me:" + realToken)},
        {"Bearer own", "Bearer own"}};
    for (const auto& [given, seen] : cases) {
        GatewayRig rig(GatewayRig::Relayed, oneLoan);
        const std::string start =
            "POST /standin HTTP/1.1\r\nHost: api.test\r\nX-Echo: standin\r\nauthorization: ";
        const std::string request = start + given + "\r\nContent-Length: 7\r\n\r\nstandin";
        EXPECT_EQ(rig.askOverTls(request),
                  fmt::format("{}{}\r\n{}Content-Length: 7\r\n\r\n", start, seen, identity));
        EXPECT_EQ(rig.server->hear("standin"), "standin");
        rig.hangUp();
        EXPECT_EQ(rig.sent, request);
        EXPECT_EQ(rig.contact.requests.at(0).secrets, given == seen ? Strings() : Strings{"api"});
    }
}

TEST(Lease, StaysAPlaceholderWithoutTlsAndForAnotherHost)
{
    GatewayRig plain(GatewayRig::Relayed, oneLoan);
    plain.tool->say(getWith("Authorization: standin\r\n"));
    EXPECT_EQ(plain.server->hearHead(), getWith("Authorization: standin\r\n" + identity));

    GatewayRig other(GatewayRig::Relayed, oneLoan, "other.test");
    EXPECT_TRUE(says(other.askOverTls("GET / HTTP/1.1\r\nHost: other.test\r\nAuthorization: standin\r\n\r\n"),
                     "Authorization: standin\r\n"));
    // The granted host may have passed it on.
    other.server->say(okWith(realToken + "."));
    EXPECT_EQ(other.tool->hear("."), "HTTP/1.");
    EXPECT_TRUE(other.tool->hear(".").ends_with(stars + "."));
}

TEST(Lease, IsScrubbedFromEveryPartOfAResponse)
{
    GatewayRig rig(GatewayRig::Relayed, oneLoan);
    rig.askOverTls(getWith("Connection: close\r\n"));
    const auto heads = [](const std::string& token) {
        return fmt::format("HTTP/1.1 103 Hint\r\nLink: {0}\r\n\r\nHTTP/1.1 401 {0}\r\nEcho: {0}\r\n"
                           "Transfer-Encoding: chunked\r\nConnection: close\r\n\r\n",
                           token);
    };
    rig.server->say(heads(realToken));
    for (const char byte : realToken)
        rig.server->say(fmt::format("1;{}\r\n{}\r\n", toHex(realToken), byte));
    rig.server->say("0\r\nTrailing: " + realToken + "\r\n\r\n");
    EXPECT_EQ(rig.tool->hear(), heads(stars) + fmt::format("{:x}\r\n{}\r\n0\r\n\r\n", stars.size(), stars));
}

TEST(Lease, CannotComeBackCompressedOrInParts)
{
    for (const std::string& response :
         {okWith("hidden", "Content-Encoding: gzip\r\n"),
          okWith("hidden", "Content-Encoding: identity\r\ncontent-encoding: BR\r\n"),
          replaced(okWith("hidden"), "200", "206"), "HTTP/1.1 101 Switching\r\n\r\nhidden"s,
          "HTTP/1.1 200 OK\r\nTransfer-Encoding: gzip, chunked\r\n\r\n6\r\nhidden\r\n"s,
          "hidden, not HTTP\r\n\r\n"s}) {
        GatewayRig rig(GatewayRig::Relayed, oneLoan);
        EXPECT_EQ(rig.askOverTls(getWith("Range: bytes=0-3\r\nAccept-Encoding: gzip\r\nTE: gzip\r\n")),
                  getWith(identity));
        rig.server->say(response);
        const std::string heard = rig.tool->hear();
        EXPECT_TRUE(heard.starts_with("HTTP/1.1 502")) << heard;
        rig.hangUp();
        EXPECT_FALSE(mentions(heard + rig.contact.reason.value(), "hidden"));
    }
}

TEST(Scrubber, FindsTheCommonEncodingsAcrossAnyBorder)
{
    for (const std::string& spelling :
         {realToken, lowerCase(realToken), toHex(realToken), "sk-Real%2Fto%2Bken%3D%22~0123456789"s,
          "sk-Real/to%2bken%3d%22~0123456789"s, R"(sk-Real\/to+ken=\"~0123456789)"s,
          R"(sk-Real/to\u002Bken=\u0022~0123456789)"s, R"(sk-Real/to+ken\u003d\"~0123456789)"s}) {
        const std::string hidden(spelling.size(), '*');
        for (size_t step = 1; step < 2 * spelling.size(); ++step)
            ASSERT_EQ(scrubbed(fmt::format("a\n{0}{0} sk-Real\n{0}", spelling), step),
                      fmt::format("a\n{0}{0} sk-Real\n{0}", hidden));
    }
    for (const std::string before : {"", "x", "xy"}) {
        for (const auto encode : {toBase64, toBase64Url})
            EXPECT_GE(std::ranges::count(scrubbed(encode(before + realToken + "!"), 5), '*'),
                      std::ssize(realToken) * 4 / 3 - 1);
    }
}

TEST(Scrubber, ReleasesWholeLinesAtOnceAndTellsNothingOfAGuess)
{
    const Vault vault(oneLoan);
    EXPECT_EQ(vault.scrubber().add("data: 1\n\n"), "data: 1\n\n");
    const std::string padding(200, '.');
    EXPECT_EQ(vault.scrubber().add(padding + "sk-Rea"), vault.scrubber().add(padding + "sk-Reb"));
}

} // namespace
} // namespace mayfly::gateway
