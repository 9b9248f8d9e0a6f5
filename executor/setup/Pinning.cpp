#include "setup/Pinning.h"

#include "evidence/Trust.h"
#include "policy/PolicyFolder.h"

namespace mayfly {
namespace {

Result<std::vector<Policy>> successorsOf(const Home& home, const std::vector<std::string>& names,
                                         const std::string& digest)
{
    const PolicyFolder folder(home.policies(), TRY(trustOf(home)).keys.authoring);
    std::vector<Policy> successors;
    for (const std::string& name : names) {
        Policy policy = *TRY(folder.load(name));
        if (policy.image == digest || std::ranges::count(successors, name, &Policy::name) > 0)
            continue;
        if (policy.provider == ProviderKind::Kubernetes)
            return refuse("{}: {}", name, api::PinningPolicy::needsExport);
        policy.image = digest;
        ++policy.version;
        successors.push_back(std::move(policy));
    }
    return successors;
}

Result<Repinned> tryToPin(const Home& home, const std::vector<std::string>& names, const std::string& digest,
                          const PrivateKey& key, const Errand& errand)
{
    const std::vector<Policy> successors = TRY(successorsOf(home, names, digest));
    if (successors.empty())
        return Repinned{digest};
    const EngineClient engine(home);
    // `default` if it is there, since that leaves its template ready.
    const auto usual = std::ranges::find(successors, "default", &Policy::name);
    errand.tell("Booting a guest from " + shortDigest(digest));
    TRY(engine.call(api::WarmUp{(usual == successors.end() ? successors.front() : *usual).name, digest},
                    errand.cancelFd));
    TRY(errand.checkNotCancelled());

    errand.tell("Signing the policies");
    api::RepinPolicies request;
    for (const Policy& policy : successors)
        request.tokens.push_back(signPolicy(policy, key));
    // Not to be cancelled, so that the caller always learns which way it went.
    return Repinned{digest, TRY(engine.call(request))};
}

} // namespace

std::vector<std::string> policiesToMove(const api::ImageStatus& image)
{
    std::vector<std::string> names;
    for (const api::PinningPolicy& policy : image.policies) {
        if (!policy.reasonToStay())
            names.push_back(policy.name);
    }
    return names;
}

Result<Repinned> pinPolicies(const Home& home, const std::vector<std::string>& names,
                             const std::string& digest, const PrivateKey& key, const Errand& errand)
{
    return tryToPin(home, names, digest, key, errand).during("no policy was changed");
}

Status checkCanRebuild(const api::ImageStatus& image)
{
    if (TRY(descriptionOf(image)).container)
        return refuse("the image {} came from a container image, so it cannot be built here", image.title())
            .withCure("Import a newer one, and pin the policies to that.");
    return {};
}

Result<Repinned> rebuildImage(const Home& home, const api::ImageStatus& image, const Mirrors& mirrors,
                              const PrivateKey& key, const Errand& errand)
{
    TRY(checkCanRebuild(image));
    const auto build = [&]() -> Result<api::ImageStatus> {
        ImageCandidate candidate =
            TRY(buildImage({image.name(), image.description->extraPackages, mirrors}, errand));
        candidate.description.replaces = image.digest;
        TRY(errand.checkNotCancelled());
        return signAndAddImage(home, candidate, key);
    };
    const std::string successor = TRY(build()).digest;

    const EngineClient engine(home);
    const auto move = [&]() -> Result<Repinned> {
        // As they are now, and not as they were before the build.
        const auto names = policiesToMove(TRY(findImage(TRY(engine.call(api::ListImages{})), image.digest)));
        return pinPolicies(home, names, successor, key, errand);
    };
    auto moved = move();
    if (!moved && !engine.call(api::RemoveImage{successor}))
        errand.tell("The new image stays, as " + shortDigest(successor));
    return moved;
}

Result<api::ImageStatus> rollbackTarget(const std::vector<api::ImageStatus>& images,
                                        const api::ImageStatus& image)
{
    const std::optional<std::string> earlier = TRY(descriptionOf(image)).replaces;
    if (!earlier)
        return refuse("the image {} is not a rebuild of another", image.title())
            .withCure("`mayfly image pin` moves policies to any image.");
    const auto target = std::ranges::find(images, *earlier, &api::ImageStatus::digest);
    if (target == images.end())
        return refuse("the image that it replaced, {}, is not installed", shortDigest(*earlier));
    if (target->problem)
        return Failure(*target->problem);
    if (policiesToMove(image).empty())
        return refuse("no usable policy pins the image {}, so there is nothing to roll back", image.title());
    return *target;
}

} // namespace mayfly
