#pragma once

#include "api/EngineClient.h"
#include "imaging/ImageBuilder.h"
#include "setup/OwnKey.h"

/// How images come into a home and leave it, for the command line and the console alike.
namespace mayfly {

/// By the start of its digest, or by its name. Of several with one name, it is the one that policies pin.
Result<api::ImageStatus> findImage(const std::vector<api::ImageStatus>& images, std::string_view word);

/// Fails with the image's problem if no trusted key has described it.
Result<ImageDescription> descriptionOf(const api::ImageStatus& image);

/// The verified image that the home's default policy pins.
Result<Image> defaultImage(const Home& home);

/// Verified, and not revoked.
Result<Image> usableImage(const Home& home, const std::string& digest);

/// Reads what `readImageArchive` does. A container image gets the default image's kernel.
Result<ImageCandidate> examineImage(const Home& home, const Path& source, const std::string& reference,
                                    const Errand& errand);

/// For an image that was built here, or a container image.
Result<api::ImageStatus> signAndAddImage(const Home& home, const ImageCandidate& candidate,
                                         const PrivateKey& key);

/// Whether the key that an exported image names is one that the home has been told of.
Result<bool> signerIsKnown(const Home& home, const ImageCandidate& exported);

/// The signer must be trusted already, or have `fingerprint`, in which case it is trusted from now on.
/// Nothing changes unless the signature and every file are right.
Result<api::ImageStatus> addExportedImage(const Home& home, const ImageCandidate& exported,
                                          const std::string& fingerprint, const Unlock& unlock);

Status exportImage(const Home& home, const std::string& digest, const Path& destination,
                   const Errand& errand);

struct Pruned {
    std::vector<std::string> removed;
    int64_t bytes = 0;
    /// Why each of the others could not go.
    std::vector<Error> kept;
    MAYFLY_FIELDS(removed, bytes, kept)
};

/// Removes those of `images` that no policy pins.
Pruned pruneImages(const Home& home, const std::vector<api::ImageStatus>& images);

} // namespace mayfly
