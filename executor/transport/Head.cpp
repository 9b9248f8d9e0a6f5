#include "transport/Head.h"

#include "base/Text.h"

#include <fmt/core.h>

namespace mayfly {

std::vector<std::string> Head::values(std::string_view name) const
{
    std::vector<std::string> found;
    for (const Field& field : fields) {
        if (lowerCase(field.name) == lowerCase(name))
            found.push_back(field.value);
    }
    return found;
}

std::vector<std::string> Head::members(std::string_view name) const
{
    return split(lowerCase(join(values(name))), ", \t");
}

void Head::remove(std::string_view name)
{
    std::erase_if(fields, [&](const Field& field) { return lowerCase(field.name) == lowerCase(name); });
}

std::string Head::text() const
{
    std::string lines = status == 0 ? fmt::format("{} {} HTTP/1.1\r\n", method, target)
                                    : fmt::format("HTTP/1.1 {} {}\r\n", status, reason);
    for (const Field& field : fields)
        lines += fmt::format("{}: {}\r\n", field.name, field.value);
    if (chunked)
        lines += "Transfer-Encoding: chunked\r\n";
    else if (length)
        lines += fmt::format("Content-Length: {}\r\n", *length);
    return lines + (keepAlive ? "\r\n" : "Connection: close\r\n\r\n");
}

std::string Head::framed(std::string_view partOfBody) const
{
    if (!chunked || partOfBody.empty())
        return std::string(partOfBody);
    return fmt::format("{:x}\r\n{}\r\n", partOfBody.size(), partOfBody);
}

} // namespace mayfly
