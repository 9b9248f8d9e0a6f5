#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mayfly {

/// All of an HTTP request or response that comes before its body. How the message is framed is held apart
/// from its fields and written anew, so the next reader cannot come to disagree with ours about where it
/// ends.
struct Head {
    struct Field {
        std::string name;
        std::string value;
    };

    std::string method;
    std::string target;
    /// 0 in a request.
    int status = 0;
    std::string reason;
    std::vector<Field> fields;

    std::optional<uint64_t> length;
    bool chunked = false;
    /// The answer to HEAD, for one, has a length and no body.
    bool hasBody = false;
    bool keepAlive = false;
    bool isHttp10 = false;

    /// Names are matched whatever their case.
    [[nodiscard]] std::vector<std::string> values(std::string_view name) const;
    /// The members of a field that is a list, in lower case.
    [[nodiscard]] std::vector<std::string> members(std::string_view name) const;
    void remove(std::string_view name);

    /// As HTTP/1.1.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string framed(std::string_view partOfBody) const;
    [[nodiscard]] std::string_view endOfBody() const { return hasBody && chunked ? "0\r\n\r\n" : ""; }
};

} // namespace mayfly
