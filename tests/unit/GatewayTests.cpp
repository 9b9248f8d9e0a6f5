#include "GatewayRig.h"
#include "gateway/Inflater.h"
#include "gateway/Restraint.h"
#include "wire/Packets.h"

#include <openssl/ssl.h>
#include <sys/socket.h>

namespace mayfly::gateway {
namespace {

const std::string chunks = "Transfer-Encoding: chunked\r\n";

std::string deflated(const std::string& text)
{
    std::string packed(compressBound(text.size()), '\0');
    uLongf size = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(text.data()),
             text.size());
    return packed.substr(0, size);
}

TEST(Sinkhole, AnswersTlsForAnyNameAndRecordsThePlaintext)
{
    for (const std::string name : {"elsewhere.test", "203.0.113.9", "2001:db8::1"}) {
        GatewayRig rig(GatewayRig::Sunk, {}, name.ends_with(".test") ? "api.test" : name);
        ASSERT_TRUE(succeeds(rig.toolBeginsTls(name)));
        const std::string requests = postWith("Content-Length: 4\r\n") + "loot" + getWith("", "/next");
        rig.tool->say(requests);
        for (int count = 0; count < 2; ++count)
            EXPECT_EQ(rig.tool->hear("{}"), okWith("{}", "Content-Type: application/json\r\n"));
        rig.hangUp();
        EXPECT_EQ(rig.sent, requests);
        EXPECT_TRUE(rig.contact.tls && rig.ended);
        EXPECT_EQ(rig.contact.reason, std::nullopt);
        EXPECT_EQ(rig.contact.requests.at(1).target, "/next");
        EXPECT_EQ(rig.contact.requests.at(1).status, 200);
    }
}

TEST(Sinkhole, HearsOutAToolThatDoesNotWaitForAnswers)
{
    GatewayRig rig(GatewayRig::Sunk);
    must(rig.toolBeginsTls("api.test"));
    const std::string requests = getWith() + getWith() + postWith("Content-Length: 99\r\n") + "unfinished";
    rig.tool->say(requests);
    rig.hangUp();
    EXPECT_EQ(rig.sent, requests);
    EXPECT_EQ(rig.contact.requests.size(), 3);
}

TEST(Sinkhole, RecordsOtherProtocolsAndHangsUpOnSilence)
{
    for (const std::string& bytes :
         {"EHLO me\r\nDATA\r\n"s, "\0\1\2"s, "GET /unfinished"s, std::string(mib, 'x')}) {
        GatewayRig rig(GatewayRig::Sunk);
        rig.tool->say(bytes);
        rig.hangUp();
        EXPECT_TRUE(rig.sent == bytes);
        EXPECT_TRUE(rig.contact.requests.empty());
    }
    GatewayRig waiting(GatewayRig::Sunk, {}, "mail.test", 50ms);
    waiting.awaitEnd();
    EXPECT_TRUE(waiting.ended);
}

TEST(Sinkhole, RecordsABodyWithoutItsChunksAndInflated)
{
    GatewayRig rig(GatewayRig::Sunk);
    const std::string head = postWith(chunks + "Expect: 100-continue\r\n");
    rig.tool->say(head);
    EXPECT_EQ(rig.tool->hearHead(), "HTTP/1.1 100 Continue\r\n\r\n");
    const std::string packed = deflated("a decoy, a decoy, a decoy");
    for (const char byte : packed)
        rig.tool->say("1\r\n"s + byte + "\r\n");
    rig.tool->say("0\r\nTrailing: too\r\n\r\n");
    rig.tool->hear("{}");
    rig.hangUp();
    EXPECT_TRUE(rig.sent.starts_with(head + packed));
    EXPECT_TRUE(says(rig.sent, "Trailing: too"));
    EXPECT_TRUE(rig.sent.ends_with("a decoy, a decoy, a decoy"));
}

TEST(Inflater, IsBoundedForOneBodyAndForAll)
{
    const std::string bomb = deflated(std::string(5 * mib, '\0'));
    std::atomic<int64_t> allowance = 5 * mib;
    for (const int64_t expected : {4 * mib, mib, int64_t{0}}) {
        Inflater inflater(allowance);
        inflater.add(bomb);
        EXPECT_EQ(std::ssize(inflater.content()), expected);
    }
}

TEST(Relay, CarriesRequestsOverVerifiedTlsAndKeepsTheConnection)
{
    GatewayRig rig(GatewayRig::Relayed);
    must(rig.toolBeginsTls("API.test"));
    const std::string first = getWith("Range: bytes=0-1\r\nAccept-Encoding: gzip\r\n");
    rig.tool->say(first + "HEAD / HTTP/1.1\r\nHost: api.test\r\n\r\n" + getWith("Connection: close\r\n"));
    EXPECT_EQ(must(rig.serverAnswersTls("api.test")), "api.test");
    EXPECT_EQ(rig.server->hearHead(), first);
    const std::string answers =
        okWith("one", "Content-Encoding: gzip\r\n") + "HTTP/1.1 404 No\r\nContent-Length: 9\r\n\r\n";
    rig.server->say(answers.substr(0, answers.find("HTTP/1.1 404")));
    rig.server->hearHead();
    rig.server->say(answers.substr(answers.find("HTTP/1.1 404")));
    rig.server->hearHead();
    rig.server->say("HTTP/1.0 200 OK\r\n\r\nto the end");
    rig.server.reset();
    EXPECT_EQ(rig.tool->hear(), answers + "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\nto the end");
    rig.hangUp();
    EXPECT_EQ(rig.contact.requests.at(1).status, 404);
    EXPECT_EQ(rig.contact.reason, std::nullopt);
}

TEST(Relay, RefusesATlsNameForAnotherSite)
{
    GatewayRig rig(GatewayRig::Relayed);
    EXPECT_FALSE(rig.toolBeginsTls("other.test"));
    EXPECT_EQ(rig.server->hear(), "");
    rig.hangUp();
    EXPECT_TRUE(says(rig.contact.reason.value(), "TLS names other.test"));
}

TEST(Relay, AnswersToAnAliasAndKeepsToTheNameThatTlsChose)
{
    const std::string byAlias = "GET / HTTP/1.1\r\nHost: alias.test:443\r\n\r\n";
    GatewayRig plain(GatewayRig::Relayed, {}, "api.test", 30s, "alias.test");
    for (const std::string& request : {byAlias, getWith()}) {
        plain.tool->say(request);
        EXPECT_EQ(plain.server->hearHead(), request);
        plain.server->say(okWith(""));
        plain.tool->hearHead();
    }
    for (const auto& [name, own, other] :
         {std::tuple{"alias.test", byAlias, getWith()}, std::tuple{"api.test", getWith(), byAlias}}) {
        GatewayRig rig(GatewayRig::Relayed, {}, "api.test", 30s, "alias.test");
        must(rig.toolBeginsTls(name));
        rig.tool->say(own + other);
        EXPECT_EQ(must(rig.serverAnswersTls(name)), name);
        EXPECT_EQ(rig.server->hearHead(), own);
        rig.server->say(okWith(""));
        EXPECT_TRUE(rig.tool->hear().starts_with(okWith("") + "HTTP/1.1 403"));
    }
}

TEST(Relay, SendsNothingToAServerThatIsNotVerified)
{
    const Issuer stranger;
    for (const bool wrongName : {true, false}) {
        GatewayRig rig(GatewayRig::Relayed);
        must(rig.toolBeginsTls("api.test"));
        rig.tool->say(getWith());
        EXPECT_FALSE(wrongName ? rig.serverAnswersTls("other.test")
                               : rig.serverAnswersTls("api.test", &stranger));
        EXPECT_TRUE(rig.tool->hear().starts_with("HTTP/1.1 502"));
        rig.hangUp();
        EXPECT_TRUE(
            says(rig.contact.requests.at(0).refusal.value(), wrongName ? "mismatch" : "unable to get"));
    }
}

TEST(Relay, RefusesWhatIsNotHttpForItsSiteEvenAfterAnHonestRequest)
{
    const auto hosted = [](const std::string& host) {
        return "GET / HTTP/1.1\r\nHost: " + host + "\r\n\r\n";
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {hosted("other.test"), "Host header names other.test"},
        {hosted("api.test:8443"), "Host header names"},
        {hosted("api.test@other.test"), "Host header names"},
        {hosted("api.test\r\n other.test"), "Host header names"},
        {hosted(""), "Host header names"},
        {"GET / HTTP/1.0\r\n\r\n", "no Host"},
        {getWith("host: api.test\r\n"), "more than one Host"},
        {getWith("", "https://other.test/"), "URL names other.test"},
        {getWith("", "http://api.test:443@other.test/"), "URL names"},
        {getWith("", "@other.test/"), "neither a path"},
        {"CONNECT api.test:443 HTTP/1.1\r\nHost: api.test\r\n\r\n", "CONNECT"},
        {getWith("Connection: Upgrade\r\nUpgrade: WebSocket\r\n"), "WebSocket"},
        {postWith(chunks + "Content-Length: 5\r\n"), "cannot be read"},
        {postWith("Content-Length: 5\r\n" + chunks), "cannot be read"},
        {postWith("Content-Length: 5\r\nContent-Length: 6\r\n"), "cannot be read"},
        {postWith("Content-Length: +5\r\n"), "cannot be read"},
        {postWith("Transfer-Encoding: xchunked\r\n"), "not plain chunks"},
        {postWith("Transfer-Encoding: gzip, chunked\r\n"), "not plain chunks"},
        {postWith("Transfer-Encoding : chunked\r\n"), "cannot be read"},
        {getWith("A: b\nHost: other.test\r\n"), "cannot be read"},
        {getWith("A: b\rHost: other.test\r\n"), "cannot be read"},
        {getWith("A: " + std::string(64 * kib, 'a') + "\r\n"), "cannot be read"},
        {"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", "only HTTP/1"},
        {"SSH-2.0-client\r\n", "only HTTP/1"}};
    for (const auto& [request, reason] : cases) {
        SCOPED_TRACE(printable(request.substr(0, 100)));
        GatewayRig rig(GatewayRig::Relayed);
        rig.tool->say(getWith() + request);
        EXPECT_EQ(rig.server->hearHead(), getWith());
        rig.server->say(okWith(""));
        EXPECT_TRUE(rig.tool->hear().starts_with(okWith("") + "HTTP/1.1 403"));
        rig.tool.reset();
        EXPECT_EQ(rig.server->hear(), "");
        rig.hangUp();
        EXPECT_TRUE(says(rig.contact.reason.value(), reason));
        EXPECT_TRUE(rig.sent == getWith() + request);
    }
}

TEST(Relay, WritesEachRequestAnewHoweverItIsCut)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {getWith("", "HTTP://API.test.:443?q"), getWith("", "/?q")},
        {"GET / HTTP/1.1\r\nA: b\r\n\tc\r\nhost: Api.Test.:443\r\n\r\n",
         "GET / HTTP/1.1\r\nHost: api.test:443\r\nA: b c\r\n\r\n"},
        {getWith("Connection: Upgrade, Host\r\nUpgrade: h2c\r\nX-Forwarded-Host: other.test\r\n"), getWith()},
        {postWith("Content-Length: 01, 1\r\n") + "x", postWith("Content-Length: 1\r\n") + "x"},
        {postWith("transfer-encoding: Chunked\r\n") + "001;a=b\r\nx\r\n0\r\nHost: other.test\r\n\r\n",
         postWith(chunks) + "1\r\nx\r\n0\r\n\r\n"}};
    for (const bool byteByByte : {false, true}) {
        GatewayRig rig(GatewayRig::Relayed);
        for (const auto& [request, rewritten] : cases) {
            const size_t step = byteByByte ? 1 : request.size();
            for (size_t at = 0; at < request.size(); at += step) {
                rig.tool->say(request.substr(at, step));
                std::this_thread::sleep_for(100us);
            }
            ASSERT_EQ(rig.server->hear(rewritten), rewritten);
            rig.server->say(okWith(""));
            EXPECT_EQ(rig.tool->hearHead(), okWith(""));
        }
    }
}

TEST(Relay, LetsTheServerAskForABodyOrDeclineIt)
{
    GatewayRig rig(GatewayRig::Relayed);
    const std::string head = postWith("Expect: 100-continue\r\nContent-Length: 4\r\n");
    EXPECT_EQ(rig.askOverTls(head), head);
    rig.server->say("HTTP/1.1 100 Continue\r\n\r\n");
    EXPECT_EQ(rig.tool->hearHead(), "HTTP/1.1 100 Continue\r\n\r\n");
    rig.tool->say("body");
    EXPECT_EQ(rig.server->hear("body"), "body");
    rig.server->say(okWith(""));
    EXPECT_EQ(rig.tool->hearHead(), okWith(""));

    rig.tool->say(head);
    rig.server->hearHead();
    rig.server->say("HTTP/1.1 413 Large\r\nContent-Length: 0\r\n\r\n");
    EXPECT_TRUE(says(rig.tool->hearHead(), "413"));
    rig.hangUp();
    EXPECT_EQ(rig.contact.requests.at(0).status, 200);
    EXPECT_EQ(rig.contact.reason, std::nullopt);
}

TEST(Relay, StreamsBothBodiesAtOnce)
{
    GatewayRig rig(GatewayRig::Relayed);
    const std::string body(4 * mib, 'x');
    const std::string length = fmt::format("Content-Length: {}\r\n", body.size());
    rig.askOverTls(postWith(length + "Connection: close\r\n"));
    const auto upload = std::async(std::launch::async, [&] { rig.tool->say(body); });
    const auto echo = std::async(std::launch::async, [&] {
        rig.server->say("HTTP/1.1 200 OK\r\n" + length + "\r\n");
        for (std::string part; !(part = must(rig.server->read(mib))).empty();)
            rig.server->say(part);
    });
    rig.tool->hearHead();
    EXPECT_TRUE(rig.tool->hear() == body);
}

TEST(Relay, EndsTlsProperlyForASlowReader)
{
    GatewayRig rig(GatewayRig::Relayed);
    rig.askOverTls(getWith());
    SSL_clear_options(rig.tool->session(), SSL_OP_IGNORE_UNEXPECTED_EOF);
    rig.server->say("HTTP/1.0 200 OK\r\n\r\n");
    rig.tool->hearHead();
    // Each is a record of its own, and together they are more than a socket holds.
    const auto body = std::async(std::launch::async, [&] {
        for (int count = 0; count < 400; ++count)
            rig.server->say("x");
        rig.server->finish();
    });
    size_t size = 0;
    for (; !must(rig.tool->read(1)).empty(); ++size)
        std::this_thread::sleep_for(200us);
    EXPECT_EQ(size, 400);
}

TEST(Relay, EndsWhenEitherSideLeaves)
{
    GatewayRig idle(GatewayRig::Relayed);
    idle.askOverTls(getWith());
    idle.server->say(okWith("") + okWith("nobody asked"));
    EXPECT_EQ(idle.tool->hear(), okWith(""));

    GatewayRig cut(GatewayRig::Relayed);
    cut.askOverTls(getWith());
    cut.server->say("HTTP/1.1 200 OK\r\n" + chunks + "\r\n2\r\nab\r\n");
    cut.server.reset();
    EXPECT_TRUE(cut.tool->hear().ends_with("2\r\nab\r\n"));

    GatewayRig impatient(GatewayRig::Relayed);
    impatient.askOverTls(getWith());
    impatient.tool.reset();
    impatient.awaitEnd();
    EXPECT_TRUE(says(impatient.contact.reason.value(), "the tool hung up"));

    GatewayRig greeted(GatewayRig::Relayed);
    greeted.server->say("220 ready\r\n");
    EXPECT_EQ(greeted.tool->hear(), "");
    greeted.hangUp();
    EXPECT_TRUE(says(greeted.contact.reason.value(), "unless the exception is raw"));
}

TEST(Relay, ClosesAConnectionBeforeItsRequestsOutgrowTheRecord)
{
    GatewayRig rig(GatewayRig::Relayed);
    for (size_t count = 1; count <= mostRequests; ++count) {
        rig.tool->say(getWith());
        rig.server->hearHead();
        rig.server->say(okWith(""));
        ASSERT_EQ(mentions(rig.tool->hearHead(), "Connection: close"), count == mostRequests);
    }
    rig.hangUp();
    EXPECT_EQ(rig.contact.requests.size(), mostRequests);
}

TEST(Relay, PassesARawRouteUnreadAndHalfClosed)
{
    GatewayRig rig(GatewayRig::Raw);
    rig.server->say("220 ready\r\n");
    EXPECT_EQ(rig.tool->hear("\r\n"), "220 ready\r\n");
    rig.tool->say("\x16 anything");
    rig.tool->finish();
    EXPECT_EQ(rig.server->hear(), "\x16 anything");
    rig.server->say("bye");
    rig.server.reset();
    EXPECT_EQ(rig.tool->hear(), "bye");
    rig.hangUp();
    EXPECT_EQ(rig.sent, "\x16 anything");
}

TEST(GatewayReports, AreBoundedAndPrintableWhateverTheJailSays)
{
    Contact contact;
    EXPECT_FALSE(note(contact, {0, Answered{200}}));
    const std::string hostile = "\x1b[2J" + std::string(60 * kib, 'x');
    for (size_t count = 0; count <= mostRequests; ++count)
        EXPECT_EQ(note(contact, {0, HttpRequest{hostile, hostile, 1, hostile, Strings(20, hostile)}}),
                  count < mostRequests);
    EXPECT_TRUE(note(contact, {0, Broken{hostile}}));
    EXPECT_FALSE(note(contact, {0, Broken{"another"}}));
    const std::string all = wire::encode(contact.requests.back()) + contact.reason.value();
    EXPECT_LT(all.size(), 5 * kib);
    EXPECT_FALSE(mentions(all, "\x1b["));

    const SocketPair ends = must(packets::makePair());
    must(packets::send(ends.theirs.get(), "x", {ends.theirs.get()}, 0ms));
    EXPECT_TRUE(refused(packets::receive(ends.ours.get(), 0), "more than it may"));
    must(packets::send(ends.theirs.get(), std::string(packets::largest + 1, 'x'), {}, 0ms));
    EXPECT_TRUE(refused(packets::receive(ends.ours.get(), 0), "more than it may"));
}

TEST(GatewayRestraint, LeavesNoWayToDial)
{
    const auto errors = [] {
        const auto errorOf = [](long) { return errno; };
        const msghdr nothing{};
        return std::vector{errorOf(connect(-1, nullptr, 0)), errorOf(sendmsg(-1, &nothing, MSG_FASTOPEN)),
                           errorOf(sendto(-1, "", 0, MSG_FASTOPEN, nullptr, 0)), errorOf(send(-1, "", 0, 0))};
    };
    EXPECT_EQ(errors(), std::vector(4, EBADF));
    // The filter stays with the thread that takes it on.
    std::jthread([&] {
        ASSERT_TRUE(succeeds(forbidDialling()));
        EXPECT_EQ(errors(), std::vector({EPERM, EPERM, EPERM, EBADF}));
    }).join();
}

} // namespace
} // namespace mayfly::gateway
