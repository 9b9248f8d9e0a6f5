#include "gateway/Site.h"

#include "base/Text.h"
#include "policy/Hosts.h"

namespace mayfly::gateway {
namespace {

/// Gives it in our own spelling, in which no server can read anything else.
Result<std::string> checkedAuthority(std::string_view authority, const Route& route, std::string_view where)
{
    const std::string port = fmt::format(":{}", route.port);
    const size_t leftOut = authority.ends_with(port) ? 0 : port.size();
    const std::string_view named = authority.substr(0, authority.size() + leftOut - port.size());
    const std::string& host = isSameHost(named, route.alias) ? route.alias : route.host;
    if (!isSameHost(named, host))
        return refuse("{} names {}, and this connection is to {}", where, authority.substr(0, 256),
                      route.host);
    const std::string ours = hostAndPort(host, route.port);
    return ours.substr(0, ours.size() - leftOut);
}

Result<std::string> pathIn(const Head& request, const Route& route)
{
    const std::string& target = request.target;
    if (target.starts_with('/') || (target == "*" && request.method == "OPTIONS"))
        return target;
    for (const std::string_view scheme : {"http://", "https://"}) {
        if (!lowerCase(target).starts_with(scheme))
            continue;
        const size_t path = std::min(target.find_first_of("/?", scheme.size()), target.size());
        TRY(checkedAuthority(target.substr(scheme.size(), path - scheme.size()), route, "the request's URL"));
        return (target[path] == '/' ? "" : "/") + target.substr(path);
    }
    return refuse("the request's target is neither a path nor an HTTP URL");
}

} // namespace

Status confineToSite(Head& request, const Route& route)
{
    if (lowerCase(request.method) == "connect")
        return refuse("CONNECT would open a tunnel to somewhere else");
    const std::vector<std::string> hosts = request.values("Host");
    if (hosts.size() != 1)
        return refuse("the request has {} Host header", hosts.empty() ? "no" : "more than one");
    const std::string host = TRY(checkedAuthority(hosts.front(), route, "the Host header"));
    request.target = TRY(pathIn(request, route));
    if (contains(request.members("Upgrade"), "websocket"))
        return refuse("a WebSocket cannot be inspected, so it passes only where the exception is raw");
    // A client goes on in HTTP/1.1 if its offer to upgrade is ignored. Some servers route by the others.
    for (const char* name : {"Upgrade", "HTTP2-Settings", "Forwarded", "X-Forwarded-Host", "Host"})
        request.remove(name);
    request.fields.insert(request.fields.begin(), {"Host", host});
    return {};
}

} // namespace mayfly::gateway
