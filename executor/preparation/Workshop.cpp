#include "preparation/Workshop.h"

#include "evidence/Trust.h"
#include "image/ImageFolder.h"
#include "preparation/Stage.h"
#include "setup/Setup.h"

namespace mayfly {
namespace {

const std::string workshopName = "prepare";
const std::vector<std::string> workshopPackages{
    "npm", "python3-pip", "python3-setuptools", "python3-wheel", "python3-dev", "gcc", "g++", "make"};

Result<std::string> workshopImage(const EngineClient& engine, const Mirrors& mirrors, const PrivateKey& key,
                                  const Errand& errand)
{
    for (const api::ImageStatus& image : TRY(engine.call(api::ListImages{}))) {
        if (!image.problem && image.description && image.description->extraPackages == workshopPackages)
            return image.digest;
    }
    errand.tell("Preparing needs an image with npm, pip and a compiler, which is built once");
    const ImageCandidate built = TRY(buildImage({workshopName, workshopPackages, mirrors}, errand));
    return TRY(signAndAddImage(engine.home(), built, key)).digest;
}

/// An installed policy is its owner's to change. It is signed again only if its image is gone.
Result<VerifiedPolicy> workshopPolicy(const EngineClient& engine, const Mirrors& mirrors,
                                      const PrivateKey& key, const Errand& errand)
{
    const Home& home = engine.home();
    const KeyRing authors = TRY(trustOf(home)).keys.authoring;
    const api::PolicyStatus status = TRY(engine.call(api::DescribePolicy{workshopName}));
    Policy policy = TRY(json::decode<Policy>(preparationFiles().at("policy.json")));
    if (status.installed) {
        if (status.problem)
            return Failure(*status.problem);
        VerifiedPolicy installed = TRY(VerifiedPolicy::verify(status.token.value_or(""), authors));
        if (contains(ImageFolder(home.images(), authors).digests(), installed->image))
            return installed;
        policy = *installed;
    }
    policy.image = TRY(workshopImage(engine, mirrors, key, errand));
    policy.version = status.highestVersion + 1;
    errand.tell(fmt::format("Signing the policy {}, version {}", policy.name, policy.version));
    TRY(signAndInstall(home, policy, key));
    return VerifiedPolicy::verify(signPolicy(policy, key), authors);
}

Result<DefaultRegistries> defaultRegistries(const EngineClient& engine, const Policy& policy,
                                            const Errand& errand)
{
    const Path file = engine.home().cache() / "default-registries.json";
    if (auto known = json::decode<DefaultRegistries>(readFile(file).value_or("")))
        return known;
    errand.tell("Asking npm and pip, offline, for their default registries");
    const RunRequest request{.policy = policy.name, .tenant = policy.tenants.at(0), .arguments = {"{}"}};
    const Stage asked = TRY(Stage::run(engine, "default_registries.py", request, {}, errand));
    TRY(asked.check().during("cannot ask npm and pip in the image of the policy " + policy.name));
    auto defaults = TRY(asked.report<DefaultRegistries>("registries.json"));
    TRY(makeFolders(file.parent_path()));
    TRY(replaceFile(file, json::encode(defaults)));
    return defaults;
}

} // namespace

Result<Workshop> Workshop::open(const Home& home, const Mirrors& mirrors, const PrivateKey& key,
                                const Errand& errand)
{
    TRY(checkInitialised(home));
    TRY(makeFolders(home.engine()));
    // So that two first preparations build one image.
    Fd lock = TRY(lockFile(home.engine() / "prepare.lock", 1s));
    if (!lock)
        errand.tell("Waiting for another `mayfly prepare` to finish setting up");
    for (; !lock; lock = TRY(lockFile(home.engine() / "prepare.lock", 200ms)))
        TRY(errand.checkNotCancelled());

    const EngineClient engine(home);
    VerifiedPolicy policy = TRY(workshopPolicy(engine, mirrors, key, errand));
    if (policy->network.mode == NetworkMode::Allow || !policy->behaviour.trace)
        return refuse(
                   "the policy {} must trace, and allow no real network, since install scripts run under it",
                   workshopName)
            .withCure("Sign a version with behaviour.trace set to true and network.mode to simulate.");
    SignedImage image =
        TRY(ImageFolder(home.images(), TRY(trustOf(home)).keys.authoring).describe(policy->image));
    DefaultRegistries defaults = TRY(defaultRegistries(engine, *policy, errand));
    return Workshop{std::move(policy), std::move(image.description), std::move(defaults)};
}

} // namespace mayfly
