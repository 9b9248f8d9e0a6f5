#pragma once

#include "base/Fields.h"

#include <array>

namespace mayfly {

/// Where sandboxes are made.
enum class ProviderKind { MicroVm, Kubernetes };

constexpr auto namesOf(ProviderKind)
{
    return std::to_array<std::string_view>({"microvm", "kubernetes"});
}

} // namespace mayfly
