#pragma once

#include <optional>
#include <string_view>

namespace mayfly {

/// A script that becomes the image's own bash, sh, python, python3 or node, for a run with a terminal. As a
/// script, it is hashed, held to the policy's runtimes and recorded like any other tool.
std::optional<std::string_view> promptScript(std::string_view name);

} // namespace mayfly
