#pragma once

#include "base/Home.h"
#include "imaging/Mirrors.h"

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

Diagnosis judge(std::string check, const Status& status, std::string whenOk,
                Health whenNot = Health::Problem);

/// What this host can enforce, found by trying. It may boot a guest, and contacts no other host.
std::vector<Diagnosis> diagnose(const Home& home);

/// Whether an image could be built from these mirrors, found by asking them.
Diagnosis diagnoseMirrors(const Mirrors& mirrors);

} // namespace mayfly
