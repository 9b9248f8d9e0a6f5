#include "base/Text.h"
#include "policy/Hosts.h"

#include <arpa/inet.h>

#include <array>

namespace mayfly {
namespace {

/// An IPv4 address is held in its IPv4-mapped form.
using AddressBytes = std::array<uint8_t, 16>;
constexpr size_t ipv4Offset = 12;

AddressBytes mappedFrom(const uint8_t* ipv4)
{
    return {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, ipv4[0], ipv4[1], ipv4[2], ipv4[3]};
}

std::optional<AddressBytes> bytesOfAddress(std::string_view text)
{
    if (text.starts_with('[') && text.ends_with(']') && contains(text, ':'))
        text = text.substr(1, text.size() - 2);
    else if (text.ends_with('.'))
        text.remove_suffix(1);
    // inet_aton would stop at a space, and both at a NUL.
    if (text.find_first_not_of("0123456789abcdefABCDEFxX.:") != std::string_view::npos)
        return std::nullopt;
    const std::string terminated(text);
    // It takes the decimal, octal, hex and short forms, as the resolver does.
    if (in_addr ipv4{}; inet_aton(terminated.c_str(), &ipv4) != 0)
        return mappedFrom(reinterpret_cast<const uint8_t*>(&ipv4));
    if (AddressBytes ipv6{}; inet_pton(AF_INET6, terminated.c_str(), ipv6.data()) == 1)
        return ipv6;
    return std::nullopt;
}

bool isWithin(const AddressBytes& address, std::string_view first, size_t prefixBits)
{
    const AddressBytes prefix = bytesOfAddress(first).value();
    const size_t bits = prefixBits + (contains(first, ':') ? 0 : 8 * ipv4Offset);
    for (size_t bit = 0; bit < bits; ++bit) {
        if (((address.at(bit / 8) ^ prefix.at(bit / 8)) & (0x80 >> bit % 8)) != 0)
            return false;
    }
    return true;
}

constexpr HostKind publicKind{Reach::Public, "a public address"};
constexpr HostKind loopbackKind{Reach::Private, "a loopback address"};
constexpr HostKind privateKind{Reach::Private, "a private address"};
constexpr HostKind metadataKind{Reach::Forbidden, "a cloud's metadata service", true};
constexpr HostKind linkLocalKind{Reach::Forbidden, "a link-local address"};
constexpr HostKind multicastKind{Reach::Forbidden, "a multicast address"};
constexpr HostKind unspecifiedKind{Reach::Forbidden, "an unspecified address"};
constexpr HostKind reservedKind{Reach::Forbidden, "a reserved address"};

struct AddressRange {
    std::string_view first;
    size_t prefixBits = 0;
    HostKind kind;
};

/// The first that holds an address decides. One that none holds is reserved.
constexpr auto addressRanges = std::to_array<AddressRange>({
    {"169.254.169.254", 32, metadataKind},
    {"169.254.170.0", 24, metadataKind},       // AWS, for containers
    {"100.100.100.200", 32, metadataKind},     // Alibaba
    {"168.63.129.16", 32, metadataKind},       // Azure
    {"192.0.0.192", 32, metadataKind},         // Oracle
    {"fd00:c1::a9fe:a9fe", 128, metadataKind}, // Oracle
    {"fd00:ec2::", 32, metadataKind},          // AWS
    {"fd20:ce::254", 128, metadataKind},       // Google
    {"fd00:a9fe:a9fe::1", 128, metadataKind},  // Akamai
    {"fd00:42::42", 128, metadataKind},        // Scaleway
    {"0.0.0.0", 8, unspecifiedKind},
    {"10.0.0.0", 8, privateKind},
    {"100.64.0.0", 10, {Reach::Private, "a shared address"}},
    {"127.0.0.0", 8, loopbackKind},
    {"169.254.0.0", 16, linkLocalKind},
    {"172.16.0.0", 12, privateKind},
    {"192.0.0.0", 24, privateKind},
    {"192.168.0.0", 16, privateKind},
    {"198.18.0.0", 15, privateKind},
    {"224.0.0.0", 4, multicastKind},
    {"240.0.0.0", 4, reservedKind},
    {"0.0.0.0", 0, publicKind},
    {"::", 128, unspecifiedKind},
    {"::1", 128, loopbackKind},
    {"2001::", 32, reservedKind}, // Teredo, which hides two IPv4 addresses
    {"2000::", 3, publicKind},
    {"fc00::", 7, privateKind},
    {"fe80::", 10, linkLocalKind},
    {"fec0::", 10, privateKind},
    {"ff00::", 8, multicastKind},
});

HostKind kindOfAddress(AddressBytes address)
{
    if (isWithin(address, "64:ff9b::", 96)) // NAT64
        address = mappedFrom(&address[ipv4Offset]);
    else if (isWithin(address, "2002::", 16)) // 6to4
        address = mappedFrom(&address[2]);
    for (const AddressRange& range : addressRanges) {
        if (isWithin(address, range.first, range.prefixBits))
            return range.kind;
    }
    return reservedKind;
}

bool namesMetadataService(std::string_view name)
{
    constexpr auto known = std::to_array<std::string_view>(
        {"metadata", "metadata.goog", "metadata.google.internal", "instance-data", "metadata.tencentyun.com",
         "metadata.packet.net", "metadata.platformequinix.com", "api.metadata.cloud.ibm.com"});
    return contains(known, name) || (name.starts_with("instance-data.") && name.ends_with(".internal"));
}

} // namespace

HostKind kindOfHost(std::string_view host)
{
    if (const auto address = bytesOfAddress(host))
        return kindOfAddress(*address);
    return namesMetadataService(canonicalHost(host).value_or("")) ? metadataKind
                                                                  : HostKind{Reach::Public, "a name"};
}

std::optional<std::string> canonicalAddress(std::string_view text)
{
    const auto address = bytesOfAddress(text);
    if (!address)
        return std::nullopt;
    const bool isIpv4 = *address == mappedFrom(&(*address)[ipv4Offset]);
    std::array<char, INET6_ADDRSTRLEN> spelling{};
    return inet_ntop(isIpv4 ? AF_INET : AF_INET6, &address->at(isIpv4 ? ipv4Offset : 0), spelling.data(),
                     spelling.size());
}

} // namespace mayfly
