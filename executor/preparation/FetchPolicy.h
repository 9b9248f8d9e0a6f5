#pragma once

#include "preparation/Registries.h"
#include "preparation/Workshop.h"

namespace mayfly {

/// Fills in npm's or pip's own default, if the user has configured no main registry.
Result<Registries> withDefault(Registries registries, Ecosystem ecosystem, const DefaultRegistries& defaults);

/// The addresses that a name has. It may block.
using AddressLookup = std::function<std::vector<std::string>(const std::string& host)>;
std::vector<std::string> addressesOf(const std::string& host);

struct FetchAccess {
    Registries registries;
    /// Where a registry keeps its files, if that is elsewhere: URLs, or HOST:PORT.
    std::vector<std::string> fileHosts;
    /// The stored secret that the main registry is given.
    std::optional<std::string> secret;
};

/// The build's policy with a way to these registries, for as long as one fetch can last. It is only ever
/// signed as a trial, so no standing policy has that access.
Result<Policy> fetchPolicy(Policy build, const FetchAccess& access, const DefaultRegistries& defaults,
                           const AddressLookup& lookUp = addressesOf);

} // namespace mayfly
