#pragma once

#include "base/Result.h"

namespace mayfly::guest {

/// Closes the parts of the kernel that no ordinary program needs and that exploits favour.
class SyscallFilter {
public:
    static Result<SyscallFilter> compile();

    /// Also sets no_new_privs.
    Status apply() const;

private:
    std::string m_program;
};

} // namespace mayfly::guest
