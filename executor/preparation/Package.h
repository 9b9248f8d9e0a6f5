#pragma once

#include "layer/Layer.h"

namespace mayfly {

enum class PackageKind { Name, File, Folder };

constexpr auto namesOf(PackageKind)
{
    return std::to_array<std::string_view>({"name", "file", "folder"});
}

/// What a user asked to prepare.
struct Package {
    Ecosystem ecosystem{};
    PackageKind kind{};
    /// A name and any version, as npm or pip spells them, or an absolute path.
    std::string subject;

    /// `npm:NAME@VERSION`, `pip:NAME==VERSION` or a path. The prefix may be left out where the rest shows it.
    /// Of a file, only the name is looked at.
    static Result<Package> parse(std::string_view text);
};

} // namespace mayfly
