#pragma once

#include <string>

namespace mayfly {

/// "user@host": who the evidence says did something. It names an account, and is no proof of a person.
std::string accountName();

} // namespace mayfly
