#include "gateway/Conversation.h"

#include "gateway/Inflater.h"
#include "gateway/Relay.h"
#include "gateway/Sinkhole.h"
#include "wire/Packets.h"

namespace mayfly::gateway {

Conversation::Conversation(Equipment& shared, Route where, Fd socket, Reporter reporter)
    : equipment(shared)
    , route(std::move(where))
    , report(std::move(reporter))
    , tool(std::move(socket), "the tool")
    , reader(tool, std::bind_front(&Conversation::reportSent, this))
{
}

Status Conversation::unwrap(const Issuer::NameChoice& choose)
{
    if (!TRY(tool.beginsWithTls()))
        return {};
    TRY(report(Secured{}));
    return equipment.issuer.impersonate(tool, choose);
}

Status Conversation::readBody(const ChunkSink& sink)
{
    Inflater inflater(equipment.inflationAllowance);
    Status read = reader.body([&](std::string_view part) {
        inflater.add(part);
        return sink(part);
    });
    TRY(reportSent(inflater.content()));
    return std::move(read).during("the request's body");
}

Status Conversation::answer(const Head& request, Head response, std::string_view body)
{
    response.length = body.size();
    return tool.write(response.text().append(request.method == "HEAD" ? "" : body));
}

Status Conversation::reportSent(std::string_view bytes) const
{
    constexpr size_t step = packets::largest / 2;
    for (size_t at = 0; at < bytes.size(); at += step)
        TRY(report(Sent{std::string(bytes.substr(at, step))}));
    return {};
}

void converse(Equipment& equipment, Route route, Fd tool, Fd server, Reporter report)
{
    Conversation conversation(equipment, std::move(route), std::move(tool), std::move(report));
    const Status done = server ? relay(conversation, std::move(server)) : sink(conversation);
    // Reports fail only once the engine has gone.
    if (!done)
        std::ignore = conversation.report(Broken{done.error().message});
    // Whatever else the tool says goes nowhere, but belongs on the record.
    conversation.tool.finish();
    conversation.tool.limitSilence(equipment.patience);
    std::ignore = conversation.reader.rest(discard);
    std::ignore = conversation.report(Ended{});
}

} // namespace mayfly::gateway
