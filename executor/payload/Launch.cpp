#include "payload/Launch.h"

namespace mayfly {

Runtime Launch::runtime() const
{
    switch (interpreter) {
    case Interpreter::Python:
        return Runtime::Python;
    case Interpreter::Node:
        return Runtime::Node;
    case Interpreter::Bash:
    case Interpreter::PosixShell:
        return Runtime::Shell;
    case Interpreter::None:
        break;
    }
    return Runtime::Native;
}

std::vector<std::string> Launch::commandWith(const std::vector<std::string>& arguments,
                                             std::string_view folder) const
{
    std::vector<std::string> command;
    if (interpreter != Interpreter::None) {
        command.emplace_back(nameOf(interpreter));
        command.insert(command.end(), interpreterOptions.begin(), interpreterOptions.end());
    }
    command.push_back(fmt::format("{}/{}", folder, entry));
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

} // namespace mayfly
