#include "ui/RunOrder.h"

#include "api/Tool.h"
#include "mcp/Pins.h"

namespace mayfly::ui {

std::string RunOrder::toolName() const
{
    if (snippet)
        return snippet->fileName;
    return (tool.has_filename() ? tool : tool.parent_path()).filename();
}

Result<Parcel> RunOrder::collect(const EngineClient& engine)
{
    if (snippet)
        return Parcel::ofScript(snippet->fileName, snippet->text, inputs);
    Parcel parcel = TRY(collectTool(engine, tool, inputs, request));
    if (request.mcp)
        request.mcp->server = TRY(mcp::planFor(engine.home(), tool, request)).server;
    return parcel;
}

} // namespace mayfly::ui
