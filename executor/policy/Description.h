#pragma once

#include "policy/Policy.h"

namespace mayfly {

/// "512 MiB, 30 s, no network".
std::string headlineOf(const Policy& policy);

/// Every field in words, each with a label.
std::vector<std::pair<std::string, std::string>> describe(const Policy& policy);

} // namespace mayfly
