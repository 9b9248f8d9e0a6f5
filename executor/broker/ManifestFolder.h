#pragma once

#include "api/BrokerDocuments.h"
#include "base/Home.h"
#include "payload/Parcel.h"

namespace mayfly::broker {

/// The registered manifests, each with a copy of its files.
class ManifestFolder {
public:
    explicit ManifestFolder(Home home)
        : m_home(std::move(home))
    {
    }

    /// Fails unless a new manifest could have this name.
    Status checkFree(const std::string& ref) const;
    Status add(const Registration& registration, const Parcel& parcel) const;
    Status remove(const std::string& ref) const;

    Result<std::vector<std::string>> refs() const;
    [[nodiscard]] bool has(const std::string& ref) const;
    Result<Registration> open(const std::string& ref) const;

    /// Sealed before it is hashed, and refused unless it is what was signed.
    Result<Parcel> parcelOf(const ToolManifest& manifest) const;

private:
    [[nodiscard]] Path folder() const { return m_home.broker() / "manifests"; }
    Status checkPresent(const std::string& ref) const;

    Home m_home;
};

} // namespace mayfly::broker
