#include "fuzz/Invariants.h"

#include "wire/Codec.h"
#include "wire/Frames.h"
#include "wire/GuestProtocol.h"

namespace mayfly::fuzz {
namespace {

constexpr size_t largestBody = 200;

struct Reading {
    std::vector<std::string> bodies;
    bool refused = false;

    bool operator==(const Reading&) const = default;
};

Reading readInPieces(std::string_view stream, size_t pieceBytes)
{
    wire::FrameSplitter splitter(largestBody);
    Reading reading;
    for (size_t at = 0; at < stream.size() && !reading.refused; at += pieceBytes) {
        splitter.add(stream.substr(at, pieceBytes));
        auto next = splitter.next();
        for (; next && *next; next = splitter.next())
            reading.bodies.push_back(**next);
        reading.refused = !next;
    }
    return reading;
}

Status checkMessage(std::string_view body)
{
    const auto message = wire::decode<guest::FromGuest>(body);
    if (!message)
        return message.error().refusal ? Status() : fail("nonsense is not reported as a refusal");
    if (wire::encode(*message) != body)
        return fail("a message has a second spelling");
    if (wire::decode<guest::FromGuest>(body.substr(0, body.size() - 1)))
        return fail("a truncated message is accepted");
    return {};
}

} // namespace

Status wireInvariants(std::string_view input)
{
    TRY(checkMessage(input));

    const Reading whole = readInPieces(input, input.size());
    if (readInPieces(input, 1) != whole || readInPieces(input, 7) != whole)
        return fail("the frames depend on how the stream is cut");

    std::string framedAgain;
    for (const std::string& body : whole.bodies) {
        if (body.size() > largestBody)
            return fail("an oversized frame is accepted");
        TRY(checkMessage(body));
        framedAgain += wire::frame(body);
    }
    if (!input.starts_with(framedAgain))
        return fail("the frames are not what was sent");
    if (!whole.refused && input.size() - framedAgain.size() >= wire::frame("").size() + largestBody)
        return fail("more than one frame's worth of bytes is held back");
    return {};
}

} // namespace mayfly::fuzz
