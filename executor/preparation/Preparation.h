#pragma once

#include "api/LayerRequests.h"
#include "base/Home.h"
#include "imaging/Errand.h"
#include "imaging/Mirrors.h"

/// Turns a package into a layer with two ordinary runs, for the command line and the console alike.
namespace mayfly {

struct PreparationOrder {
    /// As `Package::parse` takes it.
    std::string package;
    /// In place of those that the user has configured for npm or pip.
    std::optional<std::string> registry;
    /// Further hosts that the registry sends downloads to.
    std::vector<std::string> fileHosts;
    /// The name of the stored secret that the registry wants.
    std::optional<std::string> secret;
    /// Otherwise an alarming build gives no layer.
    bool despiteFindings = false;
    std::string tenant = "local";
    /// For the image, if that has to be built first.
    Mirrors mirrors;
};

/// How far it came. There is either a layer or a problem.
struct Preparation {
    std::optional<std::string> fetchRun;
    std::optional<std::string> buildRun;
    /// What the build was seen to do, even if it failed.
    std::vector<Finding> findings;
    std::optional<api::LayerStatus> layer;
    std::optional<Error> problem;
    MAYFLY_FIELDS(fetchRun, buildRun, findings, layer, problem)

    /// A finding is of high severity, or the build read a decoy, which no installation has a reason to.
    [[nodiscard]] bool isAlarming() const;
};

/// Blocks, for seconds or minutes. `key` is the home's own. Lines of output are told indented, and steps not.
Preparation prepare(const Home& home, const PreparationOrder& order, const PrivateKey& key,
                    const Errand& errand);

} // namespace mayfly
