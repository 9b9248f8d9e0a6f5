#include "api/Tool.h"

namespace mayfly {

Result<Parcel> collectTool(const EngineClient& engine, const std::string& tool,
                           const std::vector<Path>& inputs, RunRequest& request)
{
    if (isPresent(tool))
        return Parcel::collect(tool, inputs);
    // A mistyped name should not start an engine.
    const Result<api::LayerStatus> layer =
        isPresent(engine.home().layers()) ? engine.call(api::FindLayer{tool}) : fail("there are no layers");
    if (!layer && layer.error().refusal)
        return Failure(layer.error());
    if (!layer) {
        const bool isPackage = tool.starts_with("npm:") || tool.starts_with("pip:") || tool.starts_with('@');
        if (isPackage)
            return refuse("{} is not prepared yet", tool)
                .withCure(fmt::format("Run `mayfly prepare {}`.", tool));
        // For the reason why there is no such file.
        return Parcel::collect(tool, inputs).withCure(layer.error().cure);
    }
    if (request.layer && !request.layerIsTool)
        return refuse("{} is a layer, and a run can have only one", tool)
            .withCure("Prepare a folder that depends on both packages.");
    request.layer = layer->digest;
    request.layerIsTool = true;
    return Parcel::of({}, inputs);
}

} // namespace mayfly
