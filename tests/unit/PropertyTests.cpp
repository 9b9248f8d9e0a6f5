#include "base/Text.h"
#include "fuzz/Invariants.h"
#include "wire/Codec.h"
#include "wire/Frames.h"
#include "wire/GuestProtocol.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace mayfly {
namespace {

using namespace std::string_literals;
using Strings = std::vector<std::string>;

void require(const Status& invariants)
{
    if (!invariants)
        RC_FAIL(printable(invariants.error().message));
}

/// From 0 up to but not including `end`, however early in the run.
size_t below(size_t end)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<size_t>(0, end));
}

/// Unlike RapidCheck's own strings, these hold NUL and high bytes as often as any other.
std::string anyBytes()
{
    return *rc::gen::container<std::string>(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<char>()));
}

std::string someOf(const Strings& words, size_t most)
{
    std::string text;
    for (size_t left = below(most + 1); left > 0; --left)
        text += words[below(words.size())];
    return text;
}

/// Random bytes are nearly always refused at once. Sound ones with a few changes get much further.
std::string slightlyDamaged(std::string bytes)
{
    for (size_t left = below(3); left > 0; --left)
        bytes.replace(below(bytes.size() + 1), below(2),
                      std::string(below(2), static_cast<char>(below(256))));
    return bytes;
}

guest::FromGuest anyMessage()
{
    const std::string text = anyBytes();
    const int64_t number = *rc::gen::arbitrary<int64_t>();
    const bool flag = below(2) == 1;
    const std::vector<guest::FromGuest> messages{
        Error{text, "cure", flag},
        guest::Hello{},
        guest::Ready{
            .kernel = text, .confinement = {.uid = number}, .networkInterfaces = Strings(below(3), "lo")},
        guest::Output{flag, text},
        guest::InputTaken{number},
        guest::Gauges{number, ~number, 1},
        guest::Exited{number, flag, std::vector(below(3), static_cast<guest::Quota>(below(4)))},
        guest::ArtifactOffer{text, static_cast<guest::FileType>(below(4)), number},
        guest::OffersEnd{number},
        guest::ArtifactData{text},
        guest::TunnelMessage(guest::Attempt{static_cast<guest::Approach>(below(5)), {text, number}}),
        guest::TunnelMessage(guest::StreamData{number, text}),
    };
    return messages[below(messages.size())];
}

RC_GTEST_PROP(WireProperty, AnOfferArrivesAsItWasSent, (int64_t size))
{
    const guest::ArtifactOffer sent{anyBytes(), static_cast<guest::FileType>(below(4)), size};
    const auto received = wire::decode<guest::FromGuest>(wire::encode(guest::FromGuest(sent)));
    RC_ASSERT(received && haveSameFields(std::get<guest::ArtifactOffer>(*received), sent));
}

RC_GTEST_PROP(WireProperty, EveryMessageArrivesHoweverTheStreamIsCut, ())
{
    Strings sent(below(5));
    std::string stream;
    for (std::string& body : sent) {
        body = wire::encode(anyMessage());
        stream += wire::frame(body);
    }

    wire::FrameSplitter splitter(guest::largestFromGuest);
    Strings received;
    while (!stream.empty()) {
        const size_t piece = 1 + below(stream.size());
        splitter.add(stream.substr(0, piece));
        stream.erase(0, piece);
        while (const auto body = splitter.next().value())
            received.push_back(wire::encode(wire::decode<guest::FromGuest>(*body).value()));
    }
    RC_ASSERT(received == sent);
    RC_ASSERT(!splitter.holdsPartOfAFrame());
}

RC_GTEST_PROP(WireProperty, DamageIsRefusedOrReadOneWay, ())
{
    const std::string body = wire::encode(anyMessage());
    require(fuzz::wireInvariants(slightlyDamaged(body)));
    require(fuzz::wireInvariants(slightlyDamaged(wire::frame(body) + wire::frame(body))));
    require(fuzz::wireInvariants(anyBytes()));
}

RC_GTEST_PROP(JwsProperty, NoAlteredTokenPasses, ())
{
    require(fuzz::jwsInvariants(static_cast<char>(below(256)) +
                                someOf({"A", "g", "-", ".", "=", " ", "\0"s}, 3)));
}

RC_GTEST_PROP(JwsProperty, ASignatureExcusesNoOtherHeaderOrPayload, ())
{
    const Strings extras{" ", R"("alg":"none",)", R"("typ":"t",)", R"("crit":[],)", R"("a":1.0,)"};
    require(fuzz::jwsInvariants(
        slightlyDamaged("{" + someOf(extras, 1) + R"("alg":"EdDSA","kid":"@","typ":"t"})")));
}

RC_GTEST_PROP(PathProperty, AnAcceptedPathOrLinkStaysInside, ())
{
    const Strings words{"a", "a/", "a/", "/", ".", "./", "..", "../", "../", "\\", "\0"s};
    for (int round = 0; round < 10; ++round) {
        const std::string path = someOf(words, 4);
        require(fuzz::pathInvariants(path + "\n" + someOf(words, 4)));
    }
}

RC_GTEST_PROP(PathProperty, ATreeNeverWritesOutside, ())
{
    require(fuzz::treeInvariants(anyBytes()));
}

} // namespace
} // namespace mayfly
