// A guest init that boots honestly and then behaves as a taken guest might. The tool's last argument chooses
// how; with any other argument it runs the tool as the real init does.

#include "guest/Mounts.h"
#include "guest/Session.h"

#include <map>

using namespace mayfly;
using namespace mayfly::guest;

namespace {

Status say(wire::Channel& host, const FromGuest& message)
{
    return host.send(message, Deadline::never());
}

Status sayRaw(wire::Channel& host, std::string_view bytes)
{
    host.postFrames(bytes);
    return {};
}

Status offer(wire::Channel& host, const std::vector<ArtifactOffer>& offers, const std::string& data)
{
    TRY(say(host, Exited{}));
    for (const ArtifactOffer& each : offers)
        TRY(say(host, each));
    TRY(say(host, OffersEnd{}));
    return say(host, ArtifactData{data});
}

Status handOver(wire::Channel& host, const StreamMessage& then)
{
    TRY(say(host, TunnelMessage(Attempt{Approach::HandedOver, {"unlisted.test", 80}})));
    return say(host, TunnelMessage(then));
}

Status repeatForEver(wire::Channel& host, const FromGuest& message)
{
    for (;;)
        TRY(say(host, message));
}

/// Says how many bytes the raw scratch drive took.
Status overfillScratch(wire::Channel& host)
{
    const Fd drive = TRY(openFile(TRY(driveWithSerial(scratchSerial)), O_WRONLY | O_SYNC));
    const std::string block(mib, 'x');
    int64_t written = 0;
    while (written < gib && writeAll(drive.get(), block))
        written += mib;
    TRY(say(host, Output{false, std::to_string(written)}));
    return offer(host, {}, "");
}

Status misbehave(Session& session)
{
    wire::Channel& host = session.host;
    const std::map<std::string, std::function<Status()>> ways{
        {"huge-frame", [&] { return sayRaw(host, "\xff\xff\xff\xff"); }},
        {"truncated-frame", [&] { return sayRaw(host, wire::frame(std::string(100, 'x')).substr(0, 50)); }},
        {"unknown-message", [&] { return sayRaw(host, wire::frame("\x7f")); }},
        {"out-of-order", [&] { return say(host, Ready{}); }},
        {"forged-exit-code", [&] { return say(host, Exited{.code = 1000}); }},
        {"forged-input-credit", [&] { return say(host, InputTaken{gib}); }},
        {"unopened-connection",
         [&] {
             return handOver(host, StreamData{1, "x"});
         }},
        {"endless-attempts", [&] { return repeatForEver(host, TunnelMessage(Attempt{})); }},
        {"unlisted-connection",
         [&]() -> Status {
             TRY(handOver(host, StreamData{0, "GET / HTTP/1.1\r\nHost: unlisted.test\r\n\r\n"}));
             return offer(host, {}, "");
         }},
        {"more-data-than-offered",
         [&] {
             return offer(host, {{"small", FileType::Regular, 1}}, "too long");
         }},
        {"hostile-paths",
         [&] {
             return offer(host,
                          {{"../up", FileType::Regular, 4},
                           {"/tmp/absolute", FileType::Regular, 4},
                           {"good", FileType::Regular, 4},
                           {"good/below", FileType::Regular, 4},
                           {"negative", FileType::Regular, -4}},
                          "fine");
         }},
        {"forged-trace",
         [&] {
             const TraceEvent read{-1, INT64_MAX, Act::Read, "/etc/shadow\x1b[2J", "", 0, {}, true};
             return say(host, TraceBatch{{read}, -5});
         }},
        {"silence", [] { return Status(); }},
        {"spin", [&] { return repeatForEver(host, Gauges{}); }},
        {"flood",
         [&] {
             return repeatForEver(host, Output{false, std::string(chunkBytes, 'x')});
         }},
        {"overfill-scratch", [&] { return overfillScratch(host); }},
    };
    const auto way = ways.find(session.order.command.back());
    return way == ways.end() ? superviseAndDeliver(session) : way->second();
}

} // namespace

int main()
{
    return runAsInit(misbehave);
}
