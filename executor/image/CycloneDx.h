#pragma once

#include "base/Json.h"

/// The parts of CycloneDX 1.6 that every bill of materials has.
namespace mayfly::cyclonedx {

using Members = std::vector<std::pair<std::string, std::string>>;

/// Leaves out the empty ones.
json::Writer fill(json::Writer object, const Members& members);
void addHash(json::Writer component, const std::string& algorithm, const std::string& hex);

/// For one part of a package URL.
std::string percentEncoded(std::string_view text);

/// The serial number is made from `digest`, so that the same subject gives the same document.
std::string document(std::string_view digest, const std::string& madeAt, const Members& subject,
                     const std::function<void(json::Writer)>& addComponents);

} // namespace mayfly::cyclonedx
