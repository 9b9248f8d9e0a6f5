#pragma once

#include "base/Fd.h"

namespace mayfly {

/// An empty or sparse file that lives only in memory. Its name shows in /proc for whoever holds it.
Result<Fd> makeMemoryFile(const std::string& name, int64_t size = 0);

Result<Fd> makeSealedMemoryFile(const std::string& name, std::string_view content);

/// From now on nobody can grow or shrink the file.
Status sealSize(int memoryFile);

/// From now on nobody can change the file at all.
Status sealContent(int memoryFile);

} // namespace mayfly
