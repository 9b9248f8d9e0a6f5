#include "Checks.h"
#include "network/Tunnel.h"

#include <sys/socket.h>

namespace mayfly {
namespace {

using guest::Streams;

/// Both ends of the tunnel, with the test as the channel between them.
struct StreamsTest : testing::Test {
    /// Gives the two sockets that the new stream joins.
    SocketPair join()
    {
        SocketPair tool = must(makeSocketPair());
        SocketPair server = must(makeSocketPair());
        near.open(std::move(tool.ours));
        far.open(std::move(server.ours));
        return {std::move(tool.theirs), std::move(server.theirs)};
    }

    void settle()
    {
        for (bool moved = true; std::exchange(moved, false);) {
            for (const auto& [from, to] : {std::pair{&near, &far}, {&far, &near}}) {
                from->serveSockets();
                while (const auto message = from->next()) {
                    must(to->take(*message));
                    moved = true;
                }
            }
        }
    }

    /// Writes numbered blocks until no more fit anywhere on the way, and gives them.
    std::string fill(int socket)
    {
        std::string sent;
        for (ssize_t count = 1; count > 0 && std::ssize(sent) < 16 * mib; settle()) {
            const std::string block = std::to_string(sent.size()) + std::string(30'000, '.');
            count = send(socket, block.data(), block.size(), MSG_DONTWAIT);
            sent += block.substr(0, std::max<ssize_t>(count, 0));
        }
        return sent;
    }

    std::string readToEnd(int socket)
    {
        std::string all;
        for (settle(); waitUntilReadable(socket, 0ms); settle()) {
            const std::string more = must(readSome(socket, 50'000));
            if (more.empty())
                return all;
            all += more;
        }
        return "it did not end";
    }

    Streams near = must(Streams::create());
    Streams far = must(Streams::create());
};

TEST_F(StreamsTest, AReaderThatLagsHoldsUpOnlyItsOwnWriterAndLosesNothing)
{
    auto [tool, server] = join();
    const std::string sent = fill(tool.get());
    EXPECT_GT(std::ssize(sent), Streams::window);
    EXPECT_LT(std::ssize(sent), 16 * mib);

    auto [otherTool, otherServer] = join();
    must(writeAll(otherTool.get(), "beside"));
    otherTool.close();
    EXPECT_EQ(readToEnd(otherServer.get()), "beside");

    tool.close();
    EXPECT_TRUE(readToEnd(server.get()) == sent);
    EXPECT_EQ(near.openCount() + far.openCount(), 0);
}

TEST_F(StreamsTest, AnAnswerFollowsAHalfClose)
{
    auto [tool, server] = join();
    must(writeAll(tool.get(), "question"));
    shutdown(tool.get(), SHUT_WR);
    EXPECT_EQ(readToEnd(server.get()), "question");
    must(writeAll(server.get(), "answer"));
    server.close();
    EXPECT_EQ(readToEnd(tool.get()), "answer");
    EXPECT_EQ(near.openCount() + far.openCount(), 0);
}

TEST_F(StreamsTest, RefusesWhatBreaksTheProtocol)
{
    const SocketPair ends = join();
    EXPECT_TRUE(refused(far.take(guest::StreamEnd{1}), "never opened"));
    EXPECT_TRUE(refused(far.take(guest::StreamBreak{-1}), "never opened"));
    EXPECT_TRUE(refused(far.take(guest::StreamTaken{0, 1}), "not sent"));
    EXPECT_TRUE(refused(far.take(guest::StreamTaken{0, -1}), "not sent"));
    EXPECT_TRUE(succeeds(far.take(guest::StreamData{0, std::string(Streams::window, 'x')})));
    EXPECT_TRUE(refused(far.take(guest::StreamData{0, "x"}), "more on a connection"));
    far.cut(0);
    EXPECT_TRUE(succeeds(far.take(guest::StreamData{0, "crossed the cut"})));
}

TEST(TunnelTest, DeniesWhatAGuestHandsOverWithoutLeave)
{
    const NetworkPolicy policy{.connections = 1};
    const auto tunnel = must(Tunnel::open(policy, nullptr));
    const guest::Attempt attempt{guest::Approach::HandedOver, {"a.test", 443}, 1, gib};
    must(tunnel->take(attempt));
    const auto contact = std::get<Contact>(tunnel->nextEvent().value());
    EXPECT_EQ(contact.decision, Decision::Denied);
    EXPECT_EQ(contact.host, "a.test");
    EXPECT_LT(contact.atMs, gib);
    EXPECT_TRUE(std::holds_alternative<guest::StreamBreak>(tunnel->nextMessage().value()));

    EXPECT_TRUE(refused(tunnel->take(attempt), "past the limit"));
    for (const guest::Destination& to :
         {guest::Destination{"a.test", 65536}, {"a.test", -1}, {std::string(2000, 'a'), 80}})
        EXPECT_TRUE(refused(tunnel->take(guest::Attempt{.to = to}), "impossible destination"));
}

TEST(TunnelTest, TellsTheGuestOfNoExceptionThatHasExpired)
{
    const NetworkPolicy policy{NetworkMode::Allow,
                               {{.host = "API.example.test.", .expires = "2099-01-01"},
                                {.host = "old.example.test", .expires = "2001-01-01"}}};
    const guest::NetworkOrder order = must(Tunnel::open(policy, nullptr))->order();
    ASSERT_EQ(order.handOver.size(), 1);
    EXPECT_EQ(order.handOver[0].host, "api.example.test");
    EXPECT_FALSE(order.handOverAll);
}

} // namespace
} // namespace mayfly
