#pragma once

#include "layer/Layer.h"

namespace mayfly {

/// Where packages come from, as URLs that end with a slash and hold no password.
struct Registries {
    /// Empty if the user has configured none.
    std::string main;
    /// pip's further indexes.
    std::vector<std::string> extra;
    /// npm's, by scope.
    std::map<std::string, std::string> scopes;

    using Variables = std::map<std::string, std::string>;

    /// From these variables, and the user's and the system's files that npm or pip would read. No project's
    /// file is read, and no program is run.
    static Result<Registries> configured(Ecosystem ecosystem, const Variables& environment,
                                         const Path& systemRoot = "/");

    /// The main one first.
    [[nodiscard]] std::vector<std::string> all() const;
};

Result<std::string> registryUrl(std::string_view text);

} // namespace mayfly
