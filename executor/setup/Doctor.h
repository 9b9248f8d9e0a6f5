#pragma once

#include "base/Home.h"

#include <array>

namespace mayfly {

enum class Health { Ok, Warning, Problem };

constexpr auto namesOf(Health)
{
    return std::to_array<std::string_view>({"ok", "warning", "problem"});
}

struct Diagnosis {
    std::string check;
    /// No tool can run while there is a problem.
    Health status{};
    std::string detail;
    std::string cure;
    MAYFLY_FIELDS(check, status, detail, cure)
};

/// What this host can enforce, found by trying. It may boot a guest.
std::vector<Diagnosis> diagnose(const Home& home);

/// Makes a real jail. If that fails, the error names the cause and the cure.
Status checkCanJail();

} // namespace mayfly
