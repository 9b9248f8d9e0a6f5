#pragma once

#include "base/Files.h"

namespace mayfly {

/// Builds a tree of files from hostile paths. Nothing is written outside its root, or through a link.
/// A later file replaces an earlier one of the same path, as in tar.
class Tree {
public:
    using Content = std::function<Status(int file)>;

    static Result<Tree> create(const Path& root);

    Status addFolder(std::string_view path) const;
    Status addFile(std::string_view path, bool executable, int64_t modified, const Content& content) const;
    Status addLink(std::string_view path, const std::string& target) const;
    Status addHardLink(std::string_view path, std::string_view original) const;

private:
    struct Place {
        Fd folder;
        std::string name;
    };

    Result<Place> locate(std::string_view path) const;
    Result<Place> vacate(std::string_view path) const;

    Fd m_root;
};

} // namespace mayfly
