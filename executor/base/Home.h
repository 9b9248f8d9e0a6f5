#pragma once

#include "base/Files.h"

namespace mayfly {

/// Where one installation keeps its state. Nothing stored there names these paths, so a home can be moved.
class Home {
public:
    /// Everything under one folder, as with MAYFLY_HOME.
    explicit Home(const Path& root);

    /// MAYFLY_HOME, or else the XDG folders.
    static Result<Home> fromEnvironment();

    /// The variables with which another process finds this home.
    [[nodiscard]] const std::vector<std::string>& environment() const { return m_environment; }

    [[nodiscard]] Path settings() const { return m_config / "engine.json"; }
    [[nodiscard]] Path consoleSettings() const { return m_config / "console.ini"; }
    [[nodiscard]] Path savedFilters() const { return m_config / "filters.json"; }
    [[nodiscard]] Path policies() const { return m_config / "policies"; }
    /// How to reach a Kubernetes cluster, if one is connected.
    [[nodiscard]] Path cluster() const { return m_config / "cluster.json"; }
    [[nodiscard]] Path broker() const { return m_data / "broker"; }
    [[nodiscard]] Path keys() const { return m_data / "keys"; }
    [[nodiscard]] Path secrets() const { return m_data / "secrets"; }
    [[nodiscard]] Path images() const { return m_data / "images"; }
    [[nodiscard]] Path layers() const { return m_data / "layers"; }
    [[nodiscard]] Path evidence() const { return m_data / "evidence" / "evidence.db"; }
    /// The engine's lock, socket and log. Beside the evidence, so that one store never has two engines.
    [[nodiscard]] Path engine() const { return m_data / "engine"; }
    [[nodiscard]] Path cache() const { return m_cache; }

private:
    Home() = default;

    Path m_config;
    Path m_data;
    Path m_cache;
    std::vector<std::string> m_environment;
};

} // namespace mayfly
