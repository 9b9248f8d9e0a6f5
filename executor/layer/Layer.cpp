#include "layer/Layer.h"

#include "base/Sha256.h"
#include "trust/Jws.h"
#include "wire/GuestProtocol.h"

namespace mayfly {
namespace {

/// "python 3.13" or "node 20": native modules load within one series. Empty if the version is not known.
std::string seriesOf(const std::string& interpreter)
{
    const std::vector<std::string> parts = split(interpreter, ".");
    if (parts.size() < 2)
        return {};
    return interpreter.starts_with(nameOf(Runtime::Python)) ? parts[0] + "." + parts[1] : parts[0];
}

} // namespace

std::vector<std::string> LayerDescription::commandNames() const
{
    std::vector<std::string> names;
    names.reserve(commands.size());
    for (const auto& [command, launch] : commands)
        names.push_back(command);
    return names;
}

Result<Launch> LayerDescription::launchOf(const std::optional<std::string>& chosen) const
{
    if (commands.empty())
        return refuse("the layer {} has no command to run", title())
            .withCure(fmt::format("A script can import it: mayfly run --with {} SCRIPT", title()));
    const Launch& first = commands.begin()->second;
    if (!chosen &&
        std::ranges::all_of(commands, [&](const auto& each) { return each.second.entry == first.entry; }))
        return first;

    const std::vector<std::string> usual{name.substr(name.find('/') + 1),
                                         "__main__.py",
                                         "main.py",
                                         "index.js",
                                         "main.js",
                                         "server.py",
                                         "server.js"};
    for (const std::string& command : chosen ? std::vector{*chosen} : usual) {
        if (commands.contains(command))
            return commands.at(command);
    }
    return (chosen ? refuse("the layer {} has no command {}", title(), *chosen)
                   : refuse("the layer {} has several commands", title()))
        .withCure(fmt::format("Choose with --entry: {}.", joinFirst(commandNames(), 20)));
}

Status LayerDescription::checkFits(const ImageDescription& image) const
{
    const std::string offered = image.versionOf(runtimeOf(ecosystem));
    if (seriesOf(offered).empty() || seriesOf(builtFor).empty() || seriesOf(offered) == seriesOf(builtFor))
        return {};
    return refuse("the layer {} was built for {}, and the image {} has {}", title(), builtFor, image.name,
                  offered)
        .withCure("Choose a policy that pins another image.");
}

void LayerDescription::extend(std::vector<std::string>& environment) const
{
    // Node.js needs no variable: it finds /workspace/node_modules from every folder below that one.
    std::string programs = fmt::format("{}/node_modules/.bin", guest::layerFolder);
    if (ecosystem == Ecosystem::Pip) {
        // Unlike PYTHONPATH, this makes Python heed .pth files, as it would on a workstation.
        std::erase_if(environment,
                      [](const auto& variable) { return variable.starts_with("PYTHONUSERBASE="); });
        environment.push_back(fmt::format("PYTHONUSERBASE={}/.python", guest::layerFolder));
        programs = fmt::format("{}/.python/bin", guest::layerFolder);
    }
    for (std::string& variable : environment) {
        if (variable.starts_with("PATH="))
            variable += ":" + programs;
    }
}

Result<SignedLayer> SignedLayer::verify(std::string_view token, const KeyRing& authors)
{
    token = trimmed(token);
    const std::string payload = TRY(jws::verifyPayload(token, LayerDescription::jwsType, authors));
    auto description = TRY(json::decode<LayerDescription>(payload));
    return SignedLayer{"sha256:" + sha256Hex(payload), std::move(description), payload, std::string(token)};
}

} // namespace mayfly
