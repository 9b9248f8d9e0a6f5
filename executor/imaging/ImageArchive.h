#pragma once

#include "imaging/Errand.h"
#include "imaging/ImageCandidate.h"
#include "trust/Keys.h"

namespace mayfly {

/// Reads an exported image, an OCI layout or a `docker save` archive, as a folder or a tar file that may be
/// compressed. All of it is parsed in a jail. `reference` chooses among several container images.
Result<ImageCandidate> readImageArchive(const Path& source, const std::string& reference,
                                        const Errand& errand);

/// A container image has no kernel. This gives it the lender's, and completes its description.
Status lendKernel(const Image& lender, ImageCandidate& container);

/// Writes the parts, the signed description and the signer's public key as one tar file. A failure leaves an
/// earlier file whole.
Status writeImageArchive(const Image& image, const PublicKey& signer, const Path& destination,
                         const Errand& errand);

/// Before the long work of making one.
Status checkPlaceForArchive(const Path& destination);

} // namespace mayfly
