#include "lifecycle/Layering.h"

#include "lifecycle/Authorization.h"
#include "wire/GuestProtocol.h"

namespace mayfly {

Result<std::vector<std::string>> commandFor(const Services& services, const RunRequest& request,
                                            Launch& launch)
{
    if (!request.layerIsTool)
        return launch.commandWith(request.arguments);
    launch = TRY(TRY(services.layers.describe(request.layer.value())).description.launchOf(request.entry));
    return launch.commandWith(request.arguments, guest::layerFolder);
}

Status addLayer(const Services& services, const std::string& digest, Authority& authority, Workload& workload,
                RunResult& result)
{
    if (authority.policy->provider != ProviderKind::MicroVm)
        return refuse("a Pod cannot mount a layer").withCure("Choose a policy whose provider is microvm.");
    const Layer& layer = authority.layer.emplace(TRY(services.layers.open(digest)));
    TRY(checkInForce(services, authority));
    TRY(layer.description.checkFits(authority.image.description));
    layer.description.extend(workload.environment);
    result.layers = {digest};
    return {};
}

} // namespace mayfly
