#pragma once

#include "base/Files.h"

#include <cstdlib>
#include <system_error>

namespace mayfly {

/// An empty folder that goes, with all that is in it, when this does.
class ScratchFolder {
public:
    ScratchFolder()
    {
        std::string name = std::filesystem::temp_directory_path() / "mayfly-test-XXXXXX";
        if (!mkdtemp(name.data()))
            throw std::system_error(errno, std::generic_category(), "cannot make " + name);
        m_path = std::filesystem::canonical(name);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() { std::ignore = removeTree(m_path); }

    [[nodiscard]] const Path& path() const { return m_path; }
    Path operator/(const Path& below) const { return m_path / below; }

private:
    Path m_path;
};

} // namespace mayfly
