#pragma once

#include "image/Image.h"

namespace mayfly {

/// The refusal of an image that does not fit in the worker.
Failure imageTooLarge();

/// Unpacks files, folders and links into a new folder, and reads the stream to its end.
Status unpackStream(int tarStream, const Path& folder);

/// Writes all the attached parts from a Debian root filesystem that has a kernel.
Result<ImageDescription> assembleImage(int tarStream, const Path& workFolder);

} // namespace mayfly
