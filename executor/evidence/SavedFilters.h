#pragma once

#include "base/Home.h"

#include <map>

namespace mayfly::runs {

/// Filters by name, which the command line and the console share.
class SavedFilters {
public:
    using ByName = std::map<std::string, std::string>;

    explicit SavedFilters(const Home& home)
        : m_file(home.savedFilters())
    {
    }

    Result<ByName> all() const;
    Result<std::string> named(const std::string& name) const;
    /// Replaces one of the same name. Refuses a filter with a mistake.
    Status save(const std::string& name, const std::string& filter) const;
    Status remove(const std::string& name) const;

private:
    Status change(const std::function<Status(ByName&)>& edit) const;

    Path m_file;
};

} // namespace mayfly::runs
