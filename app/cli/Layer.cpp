#include "cli/Layer.h"

#include "cli/Commands.h"
#include "cli/Output.h"
#include "cli/Revoke.h"
#include "evidence/Trust.h"
#include "layer/LayerFolder.h"

namespace mayfly::cli {
namespace {

const std::string& layerArgument(Command command)
{
    return command.required("LAYER", "Its name, name@version, or the start of its digest");
}

std::string worstOf(const std::vector<Finding>& findings)
{
    if (findings.empty())
        return "none";
    const Concern worst = std::ranges::max(findings, {}, &Finding::severity).severity;
    return fmt::format("{} {}", std::ranges::count(findings, worst, &Finding::severity), nameOf(worst));
}

void addListLayers(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const auto layers = TRY(engine.call(api::ListLayers{}));
        if (asJson)
            return printJson(layers);
        if (layers.empty())
            return printLines("There is no layer yet. `mayfly prepare` makes one from a package.");
        std::vector<Row> rows{{"NAME", "DIGEST", "PREPARED (UTC)", "SIZE", "FOR", "FINDINGS", "COMMANDS"}};
        for (const api::LayerStatus& status : layers) {
            const LayerDescription layer = status.description.value_or(LayerDescription());
            rows.push_back({status.title(), shortDigest(status.digest), shortTime(layer.builtAt),
                            sizeInWords(status.bytes), layer.builtFor,
                            status.description ? worstOf(layer.findings) : "",
                            status.problem ? "UNUSABLE: " + status.problem->message
                                           : joinFirst(layer.commandNames(), 3)});
        }
        return printTable(rows);
    });
}

void addShowLayer(Command command)
{
    const auto& word = layerArgument(command);
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const api::LayerStatus status = TRY(engine.call(api::FindLayer{word}));
        return asJson ? printJson(status) : printLayer(status);
    });
}

void addLayerSbom(Command command)
{
    const auto& word = layerArgument(command);
    std::ignore = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(checkInitialised(engine.home()));
        LayerFolder layers(engine.home().layers(), TRY(trustOf(engine.home())).keys.authoring);
        const Layer layer = TRY(layers.open(TRY(layers.find(word))));
        return printJsonText(TRY(readFile(layer.folder / layer_part::sbom, 256 * mib)));
    });
}

void addRemoveLayer(Command command)
{
    const auto& word = layerArgument(command);
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const api::LayerStatus layer = TRY(engine.call(api::FindLayer{word}));
        TRY(engine.call(api::RemoveLayer{layer.digest}));
        return asJson ? printJson(layer)
                      : printLines(printable(
                            fmt::format("Removed {} ({}).", layer.title(), shortDigest(layer.digest))));
    });
}

} // namespace

Result<int> printLayer(const api::LayerStatus& status)
{
    std::vector<Row> rows{{"Layer", status.title()}, {"Digest", status.digest}};
    if (const auto& layer = status.description) {
        rows.insert(rows.end(),
                    {{"Source", layer->source},
                     {"Integrity", layer->integrity},
                     {"Contents", fmt::format("{} {} package{}, {}, for {}", layer->packages,
                                              nameOf(layer->ecosystem), layer->packages == 1 ? "" : "s",
                                              sizeInWords(status.bytes), layer->builtFor)},
                     {"Commands", layer->commands.empty() ? "none" : joinFirst(layer->commandNames(), 20)},
                     {"Prepared", shortTime(layer->builtAt) + " UTC"},
                     {"Signer", status.signer.value_or("")},
                     {"Fetched by", layer->fetchRun},
                     {"Built by", layer->buildRun},
                     {"Findings", worstOf(layer->findings)}});
        for (const Finding& finding : layer->findings)
            rows.push_back({"", fmt::format("{}: {}", nameOf(finding.severity), finding.summary)});
    }
    if (status.problem)
        rows.push_back({"Unusable", status.problem->text()});
    return printTable(rows);
}

void addLayer(Command parent)
{
    const Command layer = parent.subcommand("layer", "Look after the layers that `prepare` made");
    addListLayers(layer.subcommand("list", "List them"));
    addShowLayer(layer.subcommand("show", "Show one, with what its build was seen to do"));
    addLayerSbom(layer.subcommand("sbom", "Print one's CycloneDX 1.6 bill of materials"));
    addRevoke(layer, Revocable::Layer, "LAYER",
              [](const Home& home, const std::string& word) -> Result<std::string> {
                  // One that is no longer here can be revoked too, by its whole digest.
                  return isImageDigest(word) ? word
                                             : TRY(EngineClient(home).call(api::FindLayer{word})).digest;
              });
    addRemoveLayer(layer.subcommand("remove", "Remove one; the evidence of its runs stays"));
}

} // namespace mayfly::cli
