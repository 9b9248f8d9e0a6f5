#include "cli/Commands.h"
#include "cli/ImageWork.h"
#include "cli/Output.h"
#include "cli/Revoke.h"
#include "image/Sbom.h"
#include "imaging/SecurityUpdates.h"
#include "setup/Images.h"

namespace mayfly::cli {
namespace {

std::string ageOf(const ImageDescription& image)
{
    const auto days = image.ageInDays();
    return !days ? "-" : *days == 0 ? "today" : fmt::format("{} day{}", *days, *days == 1 ? "" : "s");
}

std::string pinnersOf(const api::ImageStatus& image)
{
    std::vector<std::string> names;
    std::ranges::transform(image.policies, std::back_inserter(names), &api::PinningPolicy::name);
    return names.empty() ? "-" : join(names);
}

void addListImages(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const auto images = TRY(engine.call(api::ListImages{}));
        std::vector<Row> rows{{"NAME", "DIGEST", "SIGNER", "AGE", "SIZE", "POLICIES", "CONTENTS"}};
        for (const api::ImageStatus& image : images) {
            rows.push_back({image.name(), shortDigest(image.digest), image.signerName.value_or("-"),
                            image.description ? ageOf(*image.description) : "-", sizeInWords(image.bytes),
                            pinnersOf(image),
                            image.problem ? "UNUSABLE: " + image.problem->message
                                          : TRY(descriptionOf(image)).contentsInWords()});
        }
        return asJson ? printJson(images) : printTable(rows);
    });
}

std::vector<Row> factsOf(const api::ImageStatus& status, const ImageDescription& image)
{
    std::vector<std::string> interpreters;
    for (const auto& [name, path] : image.interpreters)
        interpreters.push_back(path);
    std::vector<Row> rows{
        {"Name", image.name},
        {"Digest", status.digest},
        {"Signer", fmt::format("{} ({})", status.signerName.value_or("?"), status.signer.value_or(""))},
        {image.container ? "Imported" : "Built", shortTime(image.builtAt) + " UTC"},
        {"Age", ageOf(image)},
        {"Size", sizeInWords(status.bytes)},
        {"Contents", image.contentsInWords()},
        {"Interpreters", join(interpreters)},
        {"Note", image.shortcomings()},
        {"Kernel of", image.container ? image.container->kernelImage : ""},
        {"Replaces", image.replaces.value_or("")},
        {"Pinned by", pinnersOf(status)},
        {"Unusable", status.problem ? status.problem->text() : ""}};
    std::erase_if(rows, [](const Row& row) { return row.back().empty(); });
    return rows;
}

void addShowImage(Command command)
{
    const auto& word = imageArgument(command);
    auto& withPackages = command.make<bool>();
    command.flag("--packages", withPackages, "List its packages instead");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const api::ImageStatus status = TRY(imageCalled(engine, word));
        if (asJson)
            return printJson(status);
        const ImageDescription image = TRY(descriptionOf(status));
        std::vector<Row> packages{{"PACKAGE", "VERSION"}};
        for (const auto& [name, version] : image.packages)
            packages.push_back({name, version});
        return printTable(withPackages ? packages : factsOf(status, image));
    });
}

void addSbom(Command command)
{
    const auto& word = imageArgument(command);
    std::ignore = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const api::ImageStatus image = TRY(imageCalled(engine, word));
        return printJsonText(sbomOf(image.digest, TRY(descriptionOf(image))));
    });
}

void addUpdates(Command command)
{
    const auto& word = imageArgument(command);
    auto& mirrors = command.make<Mirrors>();
    securityMirrorOption(command, mirrors);
    const auto& asJson = command.jsonFlag();
    doesErrand(command, [&](const EngineClient& engine, const Errand& errand) -> Result<int> {
        const api::ImageStatus status = TRY(imageCalled(engine, word));
        const ImageDescription image = TRY(descriptionOf(status));
        const auto updates = TRY(pendingSecurityUpdates(image, mirrors, errand));
        if (asJson)
            return printJson(updates);
        if (updates.empty())
            return printLines("No security update is pending.");
        if (!image.container)
            say(fmt::format("`mayfly image rebuild {}` takes these in.", shortDigest(status.digest)));
        std::vector<Row> rows{{"PACKAGE", "INSTALLED", "FIXED IN"}};
        for (const SecurityUpdate& update : updates)
            rows.push_back({update.package, update.installed, update.fixed});
        return printTable(rows);
    });
}

void addRemoveImage(Command command)
{
    const auto& word = imageArgument(command);
    command.does([&](const EngineClient& engine) -> Result<int> {
        const api::ImageStatus image = TRY(imageCalled(engine, word));
        TRY(engine.call(api::RemoveImage{image.digest}));
        return printLines(printable(fmt::format("Removed {}.", image.title())));
    });
}

void addPrune(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const Pruned pruned = pruneImages(engine.home(), TRY(engine.call(api::ListImages{})));
        for (const Error& reason : pruned.kept)
            say(reason);
        TRY(asJson ? printJson(pruned)
                   : printLines(fmt::format("Images removed: {}. Freed: {}.", pruned.removed.size(),
                                            sizeInWords(pruned.bytes))));
        return pruned.kept.empty() ? 0 : 1;
    });
}

} // namespace

void addImage(Command parent)
{
    const Command image =
        parent.subcommand("image", "Build, exchange and update the images that tools run on");
    addListImages(image.subcommand("list", "List the installed images"));
    addShowImage(image.subcommand("show", "Show one"));
    addSbom(image.subcommand("sbom", "Print one's CycloneDX 1.6 bill of materials"));
    addUpdates(image.subcommand("updates", "List one's packages that have security updates pending"));
    addImageWork(image);
    addRevoke(image, Revocable::Image, "IMAGE",
              [](const Home& home, const std::string& word) -> Result<std::string> {
                  // One that is not here can be revoked too, by its whole digest.
                  return isImageDigest(word) ? word : TRY(imageCalled(EngineClient(home), word)).digest;
              });
    addRemoveImage(image.subcommand("remove", "Remove one that no policy pins, with its templates"));
    addPrune(image.subcommand("prune", "Remove all that no policy pins"));
}

} // namespace mayfly::cli
