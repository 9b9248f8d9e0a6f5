#include "policy/Hosts.h"

#include "base/Text.h"

namespace mayfly {
namespace {

bool isDnsName(std::string_view name)
{
    const std::vector<std::string> labels = split(name, ".");
    const auto isLabel = [](std::string_view label) {
        return label.size() <= 63 && !label.starts_with('-') && !label.ends_with('-') &&
               label.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
    };
    // What ends in a number was meant as an address.
    return !labels.empty() && name.size() <= 253 && join(labels, ".") == name &&
           std::ranges::all_of(labels, isLabel) &&
           labels.back().find_first_not_of("0123456789") != std::string::npos;
}

std::string cureForHost(std::string_view text)
{
    if (contains(text, '*') || text.starts_with('.'))
        return "List each host. There are no wildcards, as a tool could hide data in the names that it makes "
               "up.";
    if (std::ranges::any_of(text, [](unsigned char letter) { return letter >= 0x80; }))
        return "Write an international name in its ASCII form, which has xn-- in it.";
    if (const size_t slash = text.find('/');
        canonicalAddress(text.substr(0, slash)) && parseInteger(text.substr(slash + 1)))
        return "List each address. There are no ranges.";
    if (const auto meant = parseDestination(text))
        return fmt::format("Write only {} here. Its port, {}, goes in the exception's port.", meant->host,
                           meant->port);
    return "Write a name such as api.example.test, or an address.";
}

} // namespace

std::optional<std::string> canonicalHost(std::string_view text)
{
    if (auto address = canonicalAddress(text))
        return address;
    std::string name = lowerCase(text.substr(0, text.size() - (text.ends_with('.') ? 1 : 0)));
    return isDnsName(name) ? std::optional(std::move(name)) : std::nullopt;
}

bool isSameHost(std::string_view one, std::string_view other)
{
    const auto canonical = canonicalHost(one);
    return canonical && canonical == canonicalHost(other);
}

Status checkListable(std::string_view host)
{
    const auto canonical = canonicalHost(host);
    if (!canonical)
        return refuse("must be a host's name or address, not \"{}\"", printable(host.substr(0, 80)))
            .withCure(cureForHost(host));
    if (const HostKind kind = kindOfHost(host); kind.reach == Reach::Forbidden)
        return refuse("is {} ({}), which can never be listed", kind.words, *canonical);
    // A reviewer would not know 2130706433 or 010.0.0.1 for what they are.
    if (canonicalAddress(host) && !contains(host, ':') && host != *canonical)
        return refuse("must be four plain numbers, not \"{}\"", host.substr(0, 80))
            .withCure(fmt::format("As it stands it means {}.", *canonical));
    return {};
}

Result<Destination> parseDestination(std::string_view text)
{
    std::string_view rest = trimmed(text);
    int64_t port = 443;
    if (const size_t end = rest.find("://"); end < rest.find_first_of("/?#")) {
        const std::string scheme = lowerCase(rest.substr(0, end));
        if (scheme == "http" || scheme == "ws")
            port = 80;
        else if (scheme != "https" && scheme != "wss")
            port = 0;
        rest.remove_prefix(end + 3);
    }
    rest = rest.substr(0, rest.find_first_of("/?#"));
    rest.remove_prefix(rest.rfind('@') + 1);
    if (const size_t colon = rest.rfind(':'); colon != std::string_view::npos && !canonicalAddress(rest)) {
        port = parseInteger(rest.substr(colon + 1)).value_or(0);
        rest = rest.substr(0, colon);
    }
    const auto host = canonicalHost(rest);
    if (!host)
        return refuse("\"{}\" is not a host's name or address", printable(rest.substr(0, 80)));
    if (port < 1 || port > 65535)
        return refuse("{} needs a port from 1 to 65535", *host);
    return Destination{*host, port};
}

std::string hostAndPort(std::string_view host, int64_t port)
{
    const bool needsBrackets = contains(host, ':') && !host.starts_with('[');
    return needsBrackets ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

} // namespace mayfly
