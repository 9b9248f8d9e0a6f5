#pragma once

#include "base/Text.h"
#include "mcp/JsonObject.h"
#include "mcp/Tool.h"

#include <set>

namespace mayfly::mcp {

/// Gathers the pages of `tools/list`, and sees to it that they end.
class Listing {
public:
    static constexpr size_t mostPages = 500;
    static constexpr int64_t mostBytes = 4 * mib;

    /// Gives the cursor of the next page, if there is one.
    Result<std::optional<std::string>> addPage(const JsonObject& page);
    /// Refuses a name that is listed twice, since a call could mean either.
    Result<std::vector<Tool>> finish() &&;

private:
    std::vector<Tool> m_tools;
    std::set<std::string> m_cursors;
    int64_t m_bytes = 0;
};

} // namespace mayfly::mcp
