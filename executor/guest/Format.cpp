#include <fmt/format.h>

namespace mayfly::guest {

/// Makes the compiler emit the one function of fmt's that the other files call but do not contain.
[[gnu::used]] constexpr std::string (*formatter)(fmt::string_view, fmt::format_args) = fmt::vformat;

} // namespace mayfly::guest
