#include "cli/ImageWork.h"

#include "cli/Interrupt.h"
#include "cli/Output.h"
#include "cli/Unlock.h"
#include "setup/Pinning.h"

namespace mayfly::cli {
namespace {

void sayShortcomings(const api::ImageStatus& image)
{
    if (image.description && !image.description->shortcomings().empty())
        say(image.description->shortcomings());
}

Result<int> announceImage(const api::ImageStatus& image, bool asJson)
{
    sayShortcomings(image);
    if (image.policies.empty())
        say(fmt::format("No policy pins it yet: `mayfly image pin {} POLICY` moves one there.",
                        shortDigest(image.digest)));
    return asJson ? printJson(image)
                  : printLines(printable(fmt::format("Installed {}: {}.", image.title(),
                                                     TRY(descriptionOf(image)).contentsInWords())));
}

Result<int> announceRepinned(const Repinned& repinned, bool asJson)
{
    std::vector<std::string> policies;
    for (const PolicyRef& policy : repinned.policies)
        policies.push_back(fmt::format("{} v{}", policy.name, policy.version));
    if (asJson)
        return printJson(repinned);
    return printLines(policies.empty()
                          ? fmt::format("No policy had to move to {}.", shortDigest(repinned.image))
                          : fmt::format("Pinned to {}: {}.", shortDigest(repinned.image), join(policies)));
}

void sayWhatStays(const api::ImageStatus& image)
{
    for (const api::PinningPolicy& policy : image.policies) {
        if (const auto reason = policy.reasonToStay())
            say(fmt::format("Leaving {} as it is: {}", policy.name, *reason));
    }
}

void addBuildImage(Command command)
{
    auto& recipe = command.make<ImageRecipe>();
    auto& packages = command.make<std::vector<std::string>>();
    command.required("NAME", recipe.name, "What to call it");
    command.repeatable("--package NAME", packages,
                       "A Debian 13 package to add, or several with commas between");
    mirrorOptions(command, recipe.mirrors);
    const auto& asJson = command.jsonFlag();
    doesErrand(command, [&](const EngineClient& engine, const Errand& errand) -> Result<int> {
        recipe.extraPackages = split(join(packages), ", ");
        TRY(recipe.validate());
        const PrivateKey key = TRY(unlockAuthoringKey(engine.home()));
        return announceImage(TRY(signAndAddImage(engine.home(), TRY(buildImage(recipe, errand)), key)),
                             asJson);
    });
}

void addImportImage(Command command)
{
    struct Options {
        std::string name;
        std::string reference;
        std::string fingerprint;
    };
    auto& options = command.make<Options>();
    const auto& source =
        command.required("SOURCE", "An exported image, an OCI layout or a `docker save` archive");
    command.option(
        "--trust FINGERPRINT", options.fingerprint,
        "Trust the key that signed an exported image, for policies too, if it has this fingerprint");
    command.option("--name NAME", options.name, "What to call a container image; by default, after its file");
    command.option("--reference TAG", options.reference, "Which container image, where there are several");
    const auto& asJson = command.jsonFlag();
    doesErrand(command, [&](const EngineClient& engine, const Errand& errand) -> Result<int> {
        const Home& home = engine.home();
        ImageCandidate candidate = TRY(examineImage(home, source, options.reference, errand));
        if (!candidate.references.empty())
            return refuse("{} holds several images", source)
                .withCure("Choose one with --reference: " + joinFirst(candidate.references, 20) + ".");
        if (candidate.token && !options.name.empty())
            return refuse("an exported image keeps its name, which is part of what was signed");
        if (candidate.token || !options.fingerprint.empty())
            return announceImage(
                TRY(addExportedImage(home, candidate, options.fingerprint, unlockWhenNeeded(home))), asJson);
        if (!options.name.empty())
            candidate.description.name = options.name;
        say("It is a container image: it takes the default image's kernel, and is signed with your key.");
        return announceImage(TRY(signAndAddImage(home, candidate, TRY(unlockAuthoringKey(home)))), asJson);
    });
}

void addExportImage(Command command)
{
    const auto& word = imageArgument(command);
    const auto& file = command.required("--to FILE", "The tar file to write");
    doesErrand(command, [&](const EngineClient& engine, const Errand& errand) -> Result<int> {
        const api::ImageStatus image = TRY(imageCalled(engine, word));
        TRY(exportImage(engine.home(), image.digest, file, errand));
        return printLines(printable(
            fmt::format("Exported {}. Its receiver needs the signer's fingerprint, by another way: {}",
                        image.title(), image.signer.value_or(""))));
    });
}

void addPinImage(Command command)
{
    const auto& word = imageArgument(command);
    auto& policies = command.make<std::vector<std::string>>();
    command.repeatable("POLICY", policies, "The policies to sign anew");
    const auto& asJson = command.jsonFlag();
    doesErrand(command, [&](const EngineClient& engine, const Errand& errand) -> Result<int> {
        if (policies.empty())
            return refuse("name the policies that are to pin it");
        const api::ImageStatus image = TRY(imageCalled(engine, word));
        sayShortcomings(image);
        const PrivateKey key = TRY(unlockAuthoringKey(engine.home()));
        return announceRepinned(TRY(pinPolicies(engine.home(), policies, image.digest, key, errand)), asJson);
    });
}

void addRebuildImage(Command command)
{
    const auto& word = imageArgument(command);
    auto& mirrors = command.make<Mirrors>();
    mirrorOptions(command, mirrors);
    const auto& asJson = command.jsonFlag();
    doesErrand(command, [&](const EngineClient& engine, const Errand& errand) -> Result<int> {
        const api::ImageStatus image = TRY(imageCalled(engine, word));
        TRY(checkCanRebuild(image));
        sayWhatStays(image);
        const PrivateKey key = TRY(unlockAuthoringKey(engine.home()));
        return announceRepinned(TRY(rebuildImage(engine.home(), image, mirrors, key, errand)), asJson);
    });
}

void addRollBackImage(Command command)
{
    const auto& word = imageArgument(command);
    const auto& asJson = command.jsonFlag();
    doesErrand(command, [&](const EngineClient& engine, const Errand& errand) -> Result<int> {
        const auto images = TRY(engine.call(api::ListImages{}));
        const api::ImageStatus image = TRY(findImage(images, word));
        const std::string target = TRY(rollbackTarget(images, image)).digest;
        sayWhatStays(image);
        const PrivateKey key = TRY(unlockAuthoringKey(engine.home()));
        return announceRepinned(TRY(pinPolicies(engine.home(), policiesToMove(image), target, key, errand)),
                                asJson);
    });
}

} // namespace

void doesErrand(Command command, ErrandAction action)
{
    command.does([action = std::move(action)](const EngineClient& engine) -> Result<int> {
        const Event interrupted;
        const InterruptHandler interrupts([&] { interrupted.raise(); });
        auto status = action(engine, {[](std::string_view step) { say(step); }, interrupted.fd()});
        if (status || !interrupted.raised())
            return status;
        say("Interrupted.");
        return exit_status::cancelled;
    });
}

void securityMirrorOption(Command command, Mirrors& mirrors)
{
    command.option("--security-mirror URL", mirrors.security,
                   "A mirror of Debian's security archive: a URL, or a line as in sources.list");
}

void mirrorOptions(Command command, Mirrors& mirrors)
{
    command.option("--mirror URL", mirrors.main, "The Debian mirror to build the image from");
    securityMirrorOption(command, mirrors);
}

const std::string& imageArgument(Command command)
{
    return command.required("IMAGE", "Its name, or the start of its digest");
}

Result<api::ImageStatus> imageCalled(const EngineClient& engine, const std::string& word)
{
    return findImage(TRY(engine.call(api::ListImages{})), word);
}

void addImageWork(Command parent)
{
    addBuildImage(parent.subcommand("build", "Build a variant of the default image, with more packages"));
    addImportImage(parent.subcommand("import", "Install an exported image or a container image"));
    addExportImage(parent.subcommand("export", "Write one to a file, for `image import` or `init --image`"));
    addPinImage(parent.subcommand("pin", "Sign new versions of policies that pin this image"));
    addRebuildImage(
        parent.subcommand("rebuild", "Build one again from today's packages, and move its policies there"));
    addRollBackImage(
        parent.subcommand("rollback", "Move a rebuilt image's policies back to the one that it replaced"));
}

} // namespace mayfly::cli
