#include "gateway/Sinkhole.h"

namespace mayfly::gateway {
namespace {

Status oblige(Conversation& conversation, const Head& request)
{
    TRY(conversation.report(recordOf(request)));
    // A tool that has left without waiting for answers is still heard to the end.
    if (contains(request.members("Expect"), "100-continue"))
        std::ignore = conversation.tool.write("HTTP/1.1 100 Continue\r\n\r\n");
    TRY(conversation.readBody(discard));
    // Read as text or as JSON, this stops few programs.
    const Head response{.status = 200,
                        .reason = "OK",
                        .fields = {{"Content-Type", "application/json"}},
                        .keepAlive = request.keepAlive};
    TRY(conversation.report(Answered{response.status}));
    std::ignore = conversation.answer(request, response, "{}");
    return {};
}

} // namespace

Status sink(Conversation& conversation)
{
    conversation.tool.limitSilence(conversation.equipment.patience);
    TRY(conversation.unwrap(
        [&](const std::string& asked) { return asked.empty() ? conversation.route.host : asked; }));
    for (size_t count = 1; count <= mostRequests; ++count) {
        auto next = conversation.reader.request();
        if (!next || !*next) // another protocol is only listened to
            return conversation.reader.rest(discard);
        Head& request = **next;
        request.keepAlive = request.keepAlive && count < mostRequests;
        TRY(oblige(conversation, request));
        if (!request.keepAlive)
            break;
    }
    return {};
}

} // namespace mayfly::gateway
