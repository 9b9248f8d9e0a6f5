#include "setup/Setup.h"

#include "evidence/Trust.h"
#include "image/ImageFolder.h"
#include "imaging/ImageArchive.h"
#include "policy/Comparison.h"
#include "policy/Starters.h"
#include "policy/VerifiedPolicy.h"
#include "setup/HostChecks.h"
#include "setup/PolicyHistory.h"
#include "trust/Jws.h"
#include "trust/KeyFolder.h"

#include <unistd.h>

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

/// The same description, and so the same digest, under this home's key.
Result<std::string> borrow(const Home& home, const Image& image, const PrivateKey& key)
{
    SignedImage ours = image;
    ours.token = jws::signPayload(image.payload, ImageDescription::jwsType, key);
    TRY(ImageFolder(home.images(), key.publicKey()).add(ours, [&](const Path& folder) -> Status {
        for (const std::string& part : image_part::all)
            TRY(checked(symlink(absolute(image.folder / part).c_str(), (folder / part).c_str()),
                        "link to the image"));
        return {};
    }));
    return image.digest;
}

/// The default policy's, or else the newest that was built from Debian's packages and has nothing added.
Result<std::optional<std::string>> imageForStarters(const Home& home, const Progress& progress)
{
    if (const auto pinned = defaultImage(home))
        return pinned->digest;
    for (const api::ImageStatus& image : TRY(EngineClient(home).call(api::ListImages{}))) {
        if (image.problem)
            progress("Ignoring an image: " + image.problem->message);
        else if (image.description && !image.description->container &&
                 image.description->extraPackages.empty())
            return image.digest;
    }
    return std::nullopt;
}

Result<std::string> ensureImage(const Home& home, const SetupOptions& options, const Progress& progress)
{
    const Errand errand{progress, options.cancelFd};
    const Unlock unlock = [&] { return ownKeyFor(home, options); };
    if (options.exportedImage) {
        const ImageCandidate exported = TRY(readImageArchive(*options.exportedImage, {}, errand));
        return TRY(addExportedImage(home, exported, options.signerFingerprint, unlock)).digest;
    }
    if (options.borrowedImage)
        return borrow(home, *options.borrowedImage, TRY(unlock()));
    if (const auto installed = TRY(imageForStarters(home, progress)))
        return *installed;
    TRY(checkDiskIsEnough(home, false));
    const PrivateKey key = TRY(unlock());
    return TRY(signAndAddImage(home, TRY(buildImage({.mirrors = options.mirrors}, errand)), key)).digest;
}

/// An installed starter is its owner's to change. It is signed again only to follow a rebuilt image, or,
/// if it was never changed, to gain what a later Mayfly has added to it.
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
        starter =
            updateOfStarter(installed, readPolicyHistory(home).value_or(PolicyHistory())).value_or(installed);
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
    if (!options.keepsSpares)
        TRY(writeFile(home.settings(), R"({"spares": 0})"));
    const std::string image = TRY(ensureImage(home, options, progress));
    ImageFolder images(home.images(), TRY(trustOf(home)).keys.authoring);
    progress("The image is " + image);
    for (const Policy& starter : TRY(starterPolicies(image)))
        TRY(ensureStarter(home, images, starter, options, progress));
    progress("Booting a guest, so that runs can start from its template");
    return EngineClient(home).call(api::WarmUp{"default"}, options.cancelFd);
}

Result<PolicyRef> signAndInstall(const Home& home, const Policy& policy, const PrivateKey& key)
{
    TRY(policy.validate());
    return EngineClient(home).call(api::InstallPolicy{signPolicy(policy, key)});
}

} // namespace mayfly
