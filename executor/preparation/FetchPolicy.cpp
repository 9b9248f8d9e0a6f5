#include "preparation/FetchPolicy.h"

#include "base/Account.h"
#include "policy/NetworkRules.h"

#include <netdb.h>

namespace mayfly {

Result<Registries> withDefault(Registries registries, Ecosystem ecosystem, const DefaultRegistries& defaults)
{
    if (registries.main.empty())
        registries.main = TRY(registryUrl(ecosystem == Ecosystem::Npm ? defaults.npm : defaults.pip));
    return registries;
}

std::vector<std::string> addressesOf(const std::string& host)
{
    const addrinfo wanted{.ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (getaddrinfo(host.c_str(), nullptr, &wanted, &found) != 0)
        return {};
    std::vector<std::string> addresses;
    for (const addrinfo* each = found; each; each = each->ai_next) {
        std::array<char, NI_MAXHOST> text{};
        if (getnameinfo(each->ai_addr, each->ai_addrlen, text.data(), text.size(), nullptr, 0,
                        NI_NUMERICHOST) == 0)
            addresses.emplace_back(text.data());
    }
    freeaddrinfo(found);
    return addresses;
}

Result<Policy> fetchPolicy(Policy build, const FetchAccess& access, const DefaultRegistries& defaults,
                           const AddressLookup& lookUp)
{
    if (access.secret && !access.registries.main.starts_with("https://"))
        return refuse("a secret is sent only over HTTPS, and the registry is {}", access.registries.main);
    Policy policy = std::move(build);
    policy.description = "Fetches packages for one `mayfly prepare`";
    policy.network.mode = NetworkMode::Allow;
    policy.network.allow.clear();
    policy.secrets.clear();
    // Nothing runs that could take one.
    policy.behaviour.decoys = false;

    const std::string expires =
        timestamp(std::chrono::system_clock::now() + trialLifetime + Seconds(policy.limits.wallSeconds));
    const auto allow = [&](const std::string& host, int64_t port, const std::string& why) {
        if (!exceptionFor(policy.network, host, port))
            policy.network.allow.push_back({host, port, false, why, accountName(), expires});
    };
    const std::string npmHost = TRY(parseDestination(defaults.npm)).host;
    const std::string pipHost = TRY(parseDestination(defaults.pip)).host;
    std::vector<std::string> places = access.registries.all();
    places.insert(places.end(), access.fileHosts.begin(), access.fileHosts.end());
    for (const std::string& place : places) {
        const Destination to = TRY(parseDestination(place));
        TRY(checkListable(to.host).during("the registry's host"));
        allow(to.host, to.port, "A registry that the user has chosen");
        if (isSameHost(to.host, pipHost))
            allow(defaults.pipFiles, to.port, "Where pip's default index keeps its files");
        // A company's registry has a private address, and a public one never should.
        if (isSameHost(to.host, pipHost) || isSameHost(to.host, npmHost))
            continue;
        for (const std::string& address : lookUp(to.host)) {
            if (kindOfHost(address).reach == Reach::Private)
                allow(address, to.port, "The address of " + to.host);
        }
    }
    if (access.secret)
        policy.secrets = {{.secret = *access.secret,
                           .host = TRY(parseDestination(access.registries.main)).host,
                           .variable = "REGISTRY_TOKEN"}};
    TRY(policy.validate());
    return policy;
}

} // namespace mayfly
