#pragma once

#include "transport/HttpReader.h"

/// Rules that hold for the broker's requests and answers alike.
namespace mayfly::broker {

/// Whether the body is declared to be of this type, in UTF-8, with no content encoding.
bool isPlain(const Head& head, std::string_view mediaType);

/// Empty if the body is, or says that it will be, longer than `most`.
Result<std::optional<std::string>> readBody(HttpReader& reader, const Head& head, int64_t most);

} // namespace mayfly::broker
