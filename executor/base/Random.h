#pragma once

#include <string>
#include <string_view>

namespace mayfly {

std::string randomBytes(size_t count);

/// `prefix`, a hyphen and 80 random bits in hex: an id that is never used twice.
std::string uniqueId(std::string_view prefix);

} // namespace mayfly
