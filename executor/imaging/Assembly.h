#pragma once

#include "imaging/Errand.h"
#include "imaging/ImageCandidate.h"
#include "worker/WorkerProtocol.h"

namespace mayfly {

/// Writes a tar stream, and closes it.
using TarSource = std::function<Status(Fd stream)>;

/// Has a jailed worker make the stream into an image's parts. The description is left without their digests.
Result<ImageCandidate> assemble(const worker::AssembleImage& job, const TarSource& source, int cancelFd);
Result<ImageCandidate> assemble(const worker::ImportImage& job, const TarSource& source, int cancelFd);

/// Stamps the description with the time and with the digest of each part.
Status finishDescription(ImageCandidate& candidate);

} // namespace mayfly
