#pragma once

#include "base/Result.h"
#include "policy/Runtime.h"

#include <vector>

namespace mayfly {

enum class Interpreter { Python, Node, Bash, PosixShell, None };

constexpr auto namesOf(Interpreter)
{
    return std::to_array<std::string_view>({"python3", "node", "bash", "sh", "none"});
}

/// How a tool is started.
struct Launch {
    /// Below /workspace/input, or in its layer.
    std::string entry;
    Interpreter interpreter{};
    /// From the script's #! line.
    std::vector<std::string> interpreterOptions;
    MAYFLY_FIELDS(entry, interpreter, interpreterOptions)

    [[nodiscard]] Runtime runtime() const;
    /// An interpreter comes first, by its bare name: the image says where it is.
    [[nodiscard]] std::vector<std::string> commandWith(const std::vector<std::string>& arguments,
                                                       std::string_view folder = "/workspace/input") const;
};

} // namespace mayfly
