#include "setup/Images.h"

#include "base/Sha256.h"
#include "evidence/Trust.h"
#include "image/ImageFolder.h"
#include "imaging/ImageArchive.h"
#include "policy/PolicyFolder.h"
#include "setup/Colleagues.h"
#include "setup/Pinning.h"
#include "trust/Jws.h"

namespace mayfly {
namespace {

Result<Trust> trustOfInitialised(const Home& home)
{
    TRY(checkInitialised(home));
    return trustOf(home);
}

Result<Image> openUsable(const Home& home, const Trust& trust, const std::string& digest)
{
    Image image = TRY(ImageFolder(home.images(), trust.keys.authoring).open(digest));
    TRY(trust.checkImage(digest, image.token));
    return image;
}

Result<api::ImageStatus> addImage(const Home& home, const std::string& token, const ImageCandidate& candidate)
{
    const Trust trust = TRY(trustOfInitialised(home));
    const SignedImage image = TRY(SignedImage::verify(token, trust.keys.authoring));
    TRY(trust.checkImage(image.digest, image.token));
    if (const auto installed = openUsable(home, trust, image.digest)) {
        if (installed->token == image.token || jws::signerOf(installed->token) == trust.own().key.id())
            return findImage(TRY(EngineClient(home).call(api::ListImages{})), image.digest);
        // Signed anew, perhaps so that the earlier key can be revoked.
        TRY(replaceFile(installed->folder / image_part::description, image.token + "\n"));
    } else {
        TRY(ImageFolder(home.images(), trust.keys.authoring).add(image, [&](const Path& folder) {
            return saveParts(candidate.parts, folder);
        }));
    }
    return EngineClient(home).call(api::RecordImage{image.digest});
}

Result<SignedImage> verifyWhole(const ImageCandidate& exported, const KeyRing& keys)
{
    SignedImage image = TRY(SignedImage::verify(exported.token.value_or(""), keys));
    for (const auto& [name, content] : exported.parts) {
        if (TRY(sha256Hex(TRY(FileRange::whole(content.get())))) != image.description.parts[name])
            return refuse("its {} differs from what was signed", name);
    }
    return image;
}

} // namespace

Result<api::ImageStatus> findImage(const std::vector<api::ImageStatus>& images, std::string_view word)
{
    std::vector<api::ImageStatus> found;
    std::ranges::copy_if(images, std::back_inserter(found),
                         [&](const api::ImageStatus& image) { return abbreviates(word, image.digest); });
    // Only then by name, so that no image can be named to pass for another's digest.
    if (found.empty()) {
        std::ranges::copy_if(images, std::back_inserter(found),
                             [&](const auto& image) { return image.name() == word; });
        const auto setAside = [&](const auto& unlikely) {
            if (!std::ranges::all_of(found, unlikely))
                std::erase_if(found, unlikely);
        };
        setAside([](const api::ImageStatus& image) { return image.policies.empty(); });
        setAside([](const api::ImageStatus& image) { return !image.hasUsablePolicy(); });
    }
    if (found.size() == 1)
        return found.front();

    std::vector<std::string> titles;
    std::ranges::transform(found.empty() ? images : found, std::back_inserter(titles),
                           &api::ImageStatus::title);
    if (found.empty())
        return refuse("there is no image {}", word)
            .withCure(titles.empty() ? "Run `mayfly init`." : "There are: " + joinFirst(titles, 10) + ".");
    return refuse("{} could mean {} images", word, found.size())
        .withCure("Give the digest of one: " + joinFirst(titles, 10) + ".");
}

Result<ImageDescription> descriptionOf(const api::ImageStatus& image)
{
    if (!image.description)
        return Failure(image.problem.value_or(Error{"the image changed while it was read"}));
    return *image.description;
}

Result<Image> defaultImage(const Home& home)
{
    const Trust trust = TRY(trustOfInitialised(home));
    return openUsable(home, trust,
                      TRY(PolicyFolder(home.policies(), trust.keys.authoring).load("default"))->image);
}

Result<Image> usableImage(const Home& home, const std::string& digest)
{
    return openUsable(home, TRY(trustOfInitialised(home)), digest);
}

Result<ImageCandidate> examineImage(const Home& home, const Path& source, const std::string& reference,
                                    const Errand& errand)
{
    TRY(checkInitialised(home));
    ImageCandidate candidate = TRY(readImageArchive(source, reference, errand));
    if (candidate.description.container)
        TRY(lendKernel(TRY(defaultImage(home).during("it needs the default image's kernel")), candidate));
    TRY(errand.checkNotCancelled());
    return candidate;
}

Result<api::ImageStatus> signAndAddImage(const Home& home, const ImageCandidate& candidate,
                                         const PrivateKey& key)
{
    TRY(checkName("an image's name", candidate.description.name));
    return addImage(home, jws::sign(candidate.description, key), candidate);
}

Result<bool> signerIsKnown(const Home& home, const ImageCandidate& exported)
{
    return TRY(trustOfInitialised(home)).author(jws::signerOf(exported.token.value_or(""))) != nullptr;
}

Result<api::ImageStatus> addExportedImage(const Home& home, const ImageCandidate& exported,
                                          const std::string& fingerprint, const Unlock& unlock)
{
    if (!exported.token)
        return refuse("it is a container image, which nobody has signed, and not an exported image");
    if (!fingerprint.empty()) {
        const PublicKey signer = TRY(PublicKey::fromPem(exported.signerPem).during("its signer's key"));
        const SignedImage image = TRY(verifyWhole(exported, signer).during("the image"));
        TRY(trustColleague(home, {signer, fingerprint, "signer of the image " + shortDigest(image.digest)},
                           unlock));
    } else if (TRY(signerIsKnown(home, exported))) {
        TRY(verifyWhole(exported, TRY(trustOf(home)).keys.authoring).during("the image"));
    } else {
        return refuse("the image is signed by a key that this home does not trust")
            .withCure("Ask its owner for the fingerprint that `mayfly key list` shows, and give that with "
                      "--trust.");
    }
    return addImage(home, *exported.token, exported);
}

Status exportImage(const Home& home, const std::string& digest, const Path& destination, const Errand& errand)
{
    const Trust trust = TRY(trustOfInitialised(home));
    const Image image = TRY(openUsable(home, trust, digest));
    return writeImageArchive(image, trust.author(jws::signerOf(image.token))->key, destination, errand);
}

Pruned pruneImages(const Home& home, const std::vector<api::ImageStatus>& images)
{
    Pruned pruned;
    for (const api::ImageStatus& image : images) {
        if (!image.policies.empty())
            continue;
        if (const Status removed = EngineClient(home).call(api::RemoveImage{image.digest}); !removed) {
            pruned.kept.push_back(removed.error());
            continue;
        }
        pruned.removed.push_back(image.digest);
        pruned.bytes += image.bytes;
    }
    return pruned;
}

} // namespace mayfly
