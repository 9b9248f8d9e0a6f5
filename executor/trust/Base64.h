#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mayfly {

std::string toBase64(std::string_view bytes);
std::string toBase64Url(std::string_view bytes);

/// These accept only what the encoder above would write, so that signed text has one spelling.
std::optional<std::string> fromBase64(std::string_view text);
std::optional<std::string> fromBase64Url(std::string_view text);

} // namespace mayfly
