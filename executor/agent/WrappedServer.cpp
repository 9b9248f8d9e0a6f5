#include "agent/WrappedServer.h"

#include "base/Sha256.h"
#include "mcp/Pins.h"

namespace mayfly::agent {

using mcp::JsonObject;

Result<std::vector<mcp::Tool>> WrappedServer::tools(Errand& errand)
{
    const std::scoped_lock lock(m_listing);
    if (m_tools)
        return *m_tools;
    std::optional<mcp::Pin> pin = TRY(mcp::pins::find(m_home, m_request.mcp->server));
    if (!pin) {
        RunRequest listing = m_request;
        listing.agentCall = "tools/list";
        if (const Aftermath listed = TRY(ask(std::move(listing), errand)); !listed.answered())
            return fail("the server's tools could not be listed. {} ({})", listed.summary(), listed.run.id);
        pin = TRY(mcp::pins::find(m_home, m_request.mcp->server));
    }
    if (!pin)
        return fail("the server's tools are not pinned");
    return m_tools.emplace(std::move(pin->tools));
}

Result<JsonObject> WrappedServer::call(const mcp::Tool& tool, const JsonObject& arguments, Errand& errand)
{
    RunRequest request = m_request;
    request.agentCall = labelOf(tool);
    request.mcp->calls = {{tool.name, arguments.encoded(), sha256Hex(tool.definition)}};
    const Aftermath aftermath = TRY(ask(std::move(request), errand));
    if (!aftermath.answered())
        return resultOfRun(textResult("Mayfly has no result for this call. " + aftermath.summary(), true),
                           aftermath.run);
    const mcp::Call& call = aftermath.exchange->calls.front();
    if (call.result)
        return resultOfRun(JsonObject::of(*call.result).remove("resultType"), aftermath.run);
    JsonObject error = JsonObject::of(call.error.value_or(""));
    if (!parseInteger(error.json("code")) || !error.text("message"))
        error =
            mcp::rpcError(mcp::RpcCode::Internal, "the server answered with an error that cannot be read");
    return mcp::failure(error.set("data", error.object("data").set(mcp::meta::runId, aftermath.run.id)));
}

Result<Aftermath> WrappedServer::ask(RunRequest request, Errand& errand)
{
    request.mcp->skipDiscovery = m_skipDiscovery;
    Aftermath aftermath = TRY(errand.perform(std::move(request), m_parcel));
    if (aftermath.firstAttempt && aftermath.answered())
        m_skipDiscovery = true;
    m_witness(aftermath);
    return aftermath;
}

} // namespace mayfly::agent
