#include "image/CycloneDx.h"

#include "base/Text.h"

#include <cctype>

namespace mayfly::cyclonedx {
namespace {

/// A version 8 UUID, whose bits are the maker's to choose.
std::string serialNumberOf(std::string_view digest)
{
    const std::string_view hex = digest.substr(digest.find(':') + 1);
    return fmt::format("urn:uuid:{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                       hex.substr(17, 3), hex.substr(20, 12));
}

} // namespace

json::Writer fill(json::Writer object, const Members& members)
{
    for (const auto& [key, value] : members) {
        if (!value.empty())
            object.member(key).set(value);
    }
    return object;
}

std::string percentEncoded(std::string_view text)
{
    std::string encoded;
    for (const char each : text) {
        const auto byte = static_cast<unsigned char>(each);
        const bool plain = byte < 0x80 && (std::isalnum(byte) != 0 || mentions(".-_~:", {&each, 1}));
        encoded += plain ? std::string(1, each) : fmt::format("%{:02X}", byte);
    }
    return encoded;
}

void addHash(json::Writer component, const std::string& algorithm, const std::string& hex)
{
    fill(component.member("hashes").append(), {{"alg", algorithm}, {"content", hex}});
}

std::string document(std::string_view digest, const std::string& madeAt, const Members& subject,
                     const std::function<void(json::Writer)>& addComponents)
{
    return json::Writer::document(json::Style::Readable, [&](json::Writer bom) {
        fill(bom,
             {{"bomFormat", "CycloneDX"}, {"specVersion", "1.6"}, {"serialNumber", serialNumberOf(digest)}});
        bom.member("version").set(int64_t{1});
        const json::Writer metadata = fill(bom.member("metadata"), {{"timestamp", madeAt}});
        fill(metadata.member("tools").member("components").append(),
             {{"type", "application"}, {"name", "Mayfly"}});
        fill(metadata.member("component"), subject);
        addComponents(bom.member("components"));
    });
}

} // namespace mayfly::cyclonedx
