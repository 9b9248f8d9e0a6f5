#pragma once

#include "base/Fields.h"

#include <array>

namespace mayfly {

enum class Runtime { Python, Node, Shell, Native };

constexpr auto namesOf(Runtime)
{
    return std::to_array<std::string_view>({"python", "node", "shell", "native"});
}

} // namespace mayfly
