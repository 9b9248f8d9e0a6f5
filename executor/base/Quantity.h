#pragma once

#include "base/Time.h"

/// Lengths of time and sizes as people write them. Each needs its unit.
namespace mayfly {

/// "90s", "15 min", "2h", "30 days", "1.5 years".
std::optional<Seconds> parseDuration(std::string_view text);

/// In the largest unit that loses nothing: "36 hours".
std::string durationInWords(Seconds duration);

/// Bytes, from "500M", "1.5 GiB" or "2 GB". Only the units that end in B without an i are decimal.
std::optional<int64_t> parseSize(std::string_view text);

/// In the largest unit that loses nothing: "1536 MiB", "2 GB".
std::string exactSizeInWords(int64_t bytes);

} // namespace mayfly
