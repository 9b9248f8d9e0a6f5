#include "Checks.h"
#include "wire/Channel.h"
#include "wire/GuestProtocol.h"

namespace mayfly {
namespace {

TEST(Codec, LaysAMessageOutAsItsTypeSays)
{
    EXPECT_EQ(toHex(wire::encode(guest::FromGuest(guest::Output{true, "a\0"s}))), "0301026100");
    EXPECT_EQ(toHex(wire::encode(int64_t{300})), "ac02");
    EXPECT_EQ(toHex(wire::encode(int64_t{-1})), "ffffffffffffffffff01");
    EXPECT_EQ(toHex(wire::frame("ab")), "020000006162");
}

TEST(Codec, RefusesNonsense)
{
    const std::map<std::string, std::string> cases{
        {"nothing", ""},
        {"an unknown message", "\x7f"},
        {"bytes left over", "\x01\x01"},
        {"a bool that is 2", "\x03\x02\x00"s},
        {"a string longer than the message", "\x09\x02x"},
        {"a padded number", "\x04\x81\x00"s},
        {"a number beyond 64 bits", "\x04" + std::string(9, '\xff') + "\x02"},
        {"a number without end", "\x04" + std::string(20, '\xff')},
        {"an unknown enumerator", "\x07\x00\x04\x00"s},
        {"a list of 2^63 elements", "\x06\x00\x00"s + std::string(9, '\x80') + "\x01"},
    };
    for (const auto& [name, bytes] : cases)
        EXPECT_TRUE(refused(wire::decode<guest::FromGuest>(bytes), "malformed")) << name;
}

TEST(FrameSplitter, RefusesAnOversizedFrameByItsLengthAlone)
{
    wire::FrameSplitter splitter(3);
    splitter.add(wire::frame("") + wire::frame("abc") + "\x04\0\0"s);
    EXPECT_EQ(must(splitter.next()), "");
    EXPECT_EQ(must(splitter.next()), "abc");
    EXPECT_EQ(must(splitter.next()), std::nullopt);
    EXPECT_TRUE(splitter.holdsPartOfAFrame());
    splitter.add("\0"s);
    EXPECT_TRUE(refused(splitter.next(), "announces 4 bytes, over the limit of 3"));
}

class Channels : public testing::Test {
protected:
    SocketPair sockets = must(makeSocketPair());
    wire::Channel channel{std::move(sockets.ours), 100};
};

TEST_F(Channels, APeersLastWordsArriveBeforeItsLoss)
{
    must(writeAll(sockets.theirs.get(), wire::frame(wire::encode("goodbye"s))));
    sockets.theirs.close();
    channel.post("unheard"s);
    EXPECT_EQ(must(channel.receive<std::string>(1min)), "goodbye");
    EXPECT_TRUE(failed(channel.receive<std::string>(1min), "the connection closed"));
}

TEST_F(Channels, APeerThatStallsCannotHoldUsBeyondTheDeadline)
{
    must(writeAll(sockets.theirs.get(), wire::frame("half").substr(0, 6)));
    EXPECT_TRUE(failed(channel.receive<std::string>(10ms), "no answer came in time"));
    EXPECT_TRUE(channel.holdsPartOfAMessage());
    EXPECT_TRUE(failed(channel.send(std::string(16 * mib, 'x'), 10ms), "stopped reading"));
}

TEST_F(Channels, AWaitCanBeCancelled)
{
    const Event cancel;
    cancel.raise();
    EXPECT_TRUE(failed(channel.receive<std::string>(1min, {cancel.fd()}), "it was cancelled"));
}

} // namespace
} // namespace mayfly
