#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace mayfly {

/// The first line of each field. One that is missing reads as empty through `[]`.
using Stanza = std::map<std::string, std::string>;

/// Reads "Name: value" lines in groups that blank lines divide, as dpkg, apt and apk write them.
std::vector<Stanza> readStanzas(std::string_view text);

} // namespace mayfly
