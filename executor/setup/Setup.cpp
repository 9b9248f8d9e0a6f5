#include "setup/Setup.h"

#include "evidence/Trust.h"
#include "image/ImageFolder.h"
#include "policy/Comparison.h"
#include "policy/PolicyFolder.h"
#include "policy/Starters.h"
#include "setup/Doctor.h"
#include "trust/KeyFolder.h"

namespace mayfly {
namespace {

Status createKeys(const Home& home)
{
    const KeyFolder keys(home.keys());
    if (!keys.complete() && isPresent(home.evidence()))
        return refuse("{} lacks keys that this home's evidence was signed with", home.keys().native())
            .withCure("Put them back, or start a new home with MAYFLY_HOME.");
    return keys.createMissing();
}

Result<PrivateKey> ownKeyFor(const Home& home, const SetupOptions& options)
{
    return options.unlock ? options.unlock() : openOwnKey(home);
}

Result<ImageDescription> borrow(const Image& image, const Path& draft)
{
    for (const std::string& part : image_part::all) {
        std::error_code problem;
        std::filesystem::create_symlink(std::filesystem::absolute(image.folder / part), draft / part,
                                        problem);
        if (problem)
            return fail("cannot link to the image: {}", problem.message());
    }
    return image.description;
}

Result<std::string> ensureImage(const Home& home, ImageFolder& images, const SetupOptions& options,
                                const Progress& progress)
{
    const Trust trust = TRY(trustOf(home));
    std::optional<Image> newest;
    for (const std::string& digest : images.digests()) {
        auto image = images.open(digest);
        if (const Status usable = image ? trust.checkImage(digest, image->token) : Failure(image.error());
            !usable)
            progress("Ignoring an image: " + usable.error().message);
        else if (!newest || image->description.builtAt > newest->description.builtAt)
            newest = std::move(*image);
    }
    if (newest)
        return newest->digest;

    const PrivateKey key = TRY(ownKeyFor(home, options));
    const Path draft = TRY(images.makeDraft());
    if (!options.borrowedImage)
        progress("Building the guest image from Debian 13 packages, which takes a minute or more");
    const auto description = options.borrowedImage
                                 ? borrow(*options.borrowedImage, draft)
                                 : buildImage(draft, options.mirror, progress, options.cancelFd);
    if (!description)
        std::ignore = removeTree(draft);
    return images.adopt(draft, TRY(Result(description).during("cannot build the image")), key);
}

/// An installed starter is its owner's to change. It is signed again only to follow a rebuilt image, or,
/// while it is at version 1 and so was never changed, to gain what a later Mayfly has added to it.
Status ensureStarter(const Home& home, ImageFolder& images, Policy starter, const SetupOptions& options,
                     const Progress& progress)
{
    const api::PolicyStatus status = TRY(EngineClient(home).call(api::DescribePolicy{starter.name}));
    if (status.installed && status.problem) {
        progress(fmt::format("Leaving {} as it is, though it cannot be used: {}", starter.name,
                             status.problem->message));
        return {};
    }
    if (status.installed) {
        Policy installed =
            *TRY(VerifiedPolicy::verify(status.token.value_or(""), TRY(trustOf(home)).keys.authoring));
        const bool hasImage = images.open(installed.image).has_value();
        const std::string image = hasImage ? installed.image : starter.image;
        if (installed.version > 1)
            starter = installed;
        starter.image = image;
        if (compare(installed, starter).empty())
            return {};
    }
    starter.version = std::max(starter.version, status.highestVersion) +
                      (status.installed || status.highestVersion > 0 ? 1 : 0);
    progress(fmt::format("Signing the policy {}, version {}", starter.name, starter.version));
    TRY(signAndInstall(home, starter, TRY(ownKeyFor(home, options))));
    return {};
}

} // namespace

Result<api::Readiness> setUp(const Home& home, const SetupOptions& options, const Progress& progress)
{
    TRY(checkCanJail());
    TRY(makeFolders(home.engine()));
    const Fd lock = TRY(lockFile(home.engine() / "init.lock", 1s));
    if (!lock)
        return fail("another `mayfly init` is at work on this home");

    progress("Keys are in " + home.keys().native());
    TRY(createKeys(home));
    ImageFolder images(home.images(), TRY(trustOf(home)).keys.authoring);
    const std::string image = TRY(ensureImage(home, images, options, progress));
    progress("The image is " + image);
    for (const Policy& starter : TRY(starterPolicies(image)))
        TRY(ensureStarter(home, images, starter, options, progress));
    progress("Booting a guest, so that runs can start from its template");
    return EngineClient(home).call(api::WarmUp{"default"}, options.cancelFd);
}

Result<Image> defaultImage(const Home& home)
{
    TRY(checkInitialised(home));
    const KeyRing authors = TRY(trustOf(home)).keys.authoring;
    return ImageFolder(home.images(), authors)
        .open(TRY(PolicyFolder(home.policies(), authors).load("default"))->image);
}

Result<PolicyRef> signAndInstall(const Home& home, const Policy& policy, const PrivateKey& key)
{
    TRY(policy.validate());
    return EngineClient(home).call(api::InstallPolicy{signPolicy(policy, key)});
}

} // namespace mayfly
