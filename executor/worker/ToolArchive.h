#pragma once

#include "payload/Parcel.h"

namespace mayfly {

/// By its first bytes or, so that a broken one is reported as such, by its name.
bool looksLikeArchive(const Path& file);

/// "tool" for "tool.tar.gz".
std::string archiveStem(const Path& file);

/// Unpacks into a new folder. One unsafe entry refuses the whole archive: part of a tool is another tool.
Status unpackArchive(const Path& file, const Path& folder, const std::optional<std::string>& password,
                     PayloadBudget& budget);

} // namespace mayfly
