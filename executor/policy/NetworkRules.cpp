#include "policy/NetworkRules.h"

namespace mayfly {

Ruling ruleOn(const NetworkPolicy& network, std::string_view host, int64_t port, WallTime now)
{
    const auto denied = [](std::string reason) { return Ruling{Decision::Denied, std::move(reason), {}}; };
    if (network.mode == NetworkMode::Simulate)
        return {Decision::Simulated, "the policy simulates the network", {}};
    if (const HostKind kind = kindOfHost(host); kind.reach == Reach::Forbidden)
        return denied(fmt::format("it is {}, which no policy can allow", kind.words));
    if (network.mode == NetworkMode::Deny)
        return denied("the policy allows no network");

    const auto canonical = canonicalHost(host);
    if (!canonical)
        return denied("it is not a host's name or address");
    const NetworkException* listed = exceptionFor(network, *canonical, port);
    if (!listed)
        return denied(hostAndPort(*canonical, port) + " is not listed");
    if (!parseTimestamp(listed->expires)) // in a draft
        return denied(fmt::format("the exception for {} has no expiry", destinationOf(*listed)));
    if (hasExpired(*listed, now))
        return denied(
            fmt::format("the exception for {} expired at {}", destinationOf(*listed), listed->expires));
    Ruling allowed{Decision::Allowed, "", *listed};
    allowed.exception->host = *canonical;
    return allowed;
}

Status mayDial(const NetworkPolicy& network, const NetworkException& exception, std::string_view address,
               WallTime now)
{
    const auto canonical = canonicalAddress(address);
    if (!canonical)
        return refuse("\"{}\" is not an address", printable(address.substr(0, 80)));
    const HostKind kind = kindOfHost(*canonical);
    if (kind.reach == Reach::Public)
        return {};
    const std::string what = fmt::format("{} resolves to {}, {}", exception.host, *canonical, kind.words);
    if (kind.reach == Reach::Forbidden)
        return refuse("{}, which no policy can allow", what);
    const Ruling ofAddress = ruleOn(network, *canonical, exception.port, now);
    if (!ofAddress.exception)
        return refuse("{}, and {}", what, ofAddress.reason);
    // Or whoever controls the name could send any bytes to a service that is listed only for HTTP.
    if (exception.raw && !ofAddress.exception->raw)
        return refuse("{}, whose own exception is not raw", what);
    return {};
}

const NetworkException* exceptionFor(const NetworkPolicy& network, std::string_view host, int64_t port)
{
    const auto found = std::ranges::find_if(network.allow, [&](const NetworkException& exception) {
        return exception.port == port && isSameHost(exception.host, host);
    });
    return found == network.allow.end() ? nullptr : &*found;
}

bool hasExpired(const NetworkException& exception, WallTime now)
{
    return parseTimestamp(exception.expires).value_or(WallTime::min()) <= now;
}

std::string destinationOf(const NetworkException& exception)
{
    return hostAndPort(canonicalHost(exception.host).value_or(exception.host), exception.port);
}

} // namespace mayfly
