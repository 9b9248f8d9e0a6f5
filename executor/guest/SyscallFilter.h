#pragma once

#include "base/Result.h"

namespace mayfly::guest {

/// Closes the parts of the kernel that no ordinary program needs and that exploits favour.
class SyscallFilter {
public:
    /// In a Pod, the tool shares a uid and a network with its runner, and must reach neither.
    enum class For { Vm, Pod };

    static Result<SyscallFilter> compile(For place);

    /// Also sets no_new_privs.
    Status apply() const;

private:
    For m_place{};
    std::string m_program;
};

} // namespace mayfly::guest
