#include "broker/Message.h"

#include "base/Text.h"

namespace mayfly::broker {

bool isPlain(const Head& head, std::string_view mediaType)
{
    std::vector<std::string> parts = split(lowerCase(join(head.values("Content-Type"))), "; \t");
    if (parts.size() == 2 && (parts.back() == "charset=utf-8" || parts.back() == "charset=\"utf-8\""))
        parts.pop_back();
    return parts.size() == 1 && parts.front() == mediaType && head.values("Content-Encoding").empty();
}

Result<std::optional<std::string>> readBody(HttpReader& reader, const Head& head, int64_t most)
{
    if (std::cmp_greater(head.length.value_or(0), most))
        return std::nullopt;
    std::string body;
    Status read = reader.body([&](std::string_view part) {
        body += part;
        return std::ssize(body) > most ? refuse("it is too long") : Status();
    });
    if (std::ssize(body) > most)
        return std::nullopt;
    TRY(std::move(read));
    return body;
}

} // namespace mayfly::broker
