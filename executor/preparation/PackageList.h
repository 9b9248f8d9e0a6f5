#pragma once

#include "preparation/Package.h"
#include "preparation/Stage.h"

namespace mayfly {

struct Component {
    std::string name;
    std::string version;
    /// "sha512:" or the like, and hex digits. Empty for what came inside another package or the folder.
    std::string integrity;
    /// Only of the package that was asked for.
    std::string source;
    /// It built a source package, and is not in the layer.
    bool buildOnly = false;
    MAYFLY_FIELDS(name, version, integrity, source, buildOnly)
};

/// What was fetched. It is taken from the first run, where no package's code could have changed it.
struct PackageList {
    Component subject;
    std::vector<Component> components;
    MAYFLY_FIELDS(subject, components)

    /// Refuses a name or version that could not be shown, or typed, as it is.
    static Result<PackageList> of(const Stage& fetched, const Package& package);

    /// CycloneDX 1.6 JSON.
    [[nodiscard]] std::string sbom(Ecosystem ecosystem, const std::string& madeAt) const;
};

} // namespace mayfly
