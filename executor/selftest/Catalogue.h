#pragma once

#include "selftest/Checks.h"

#include <vector>

namespace mayfly::selftest {

enum class Weight { Ordinary, Critical };

struct SecurityTest {
    std::string_view id;
    int version = 0;
    Weight weight{};
    Check* check = nullptr;
    std::string_view title;
    std::string_view enforcedBy;

    /// "ST-07 v1": what its runs carry into the evidence.
    [[nodiscard]] std::string taskId() const { return fmt::format("{} v{}", id, version); }
};

/// In the catalogue's order, whatever the order and case of `ids`. With no id, all of them.
Result<std::vector<SecurityTest>> selectTests(const std::vector<std::string>& ids);

} // namespace mayfly::selftest
