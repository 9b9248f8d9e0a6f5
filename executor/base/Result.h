#pragma once

#include "base/Fields.h"

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <cerrno>
#include <string>
#include <utility>

namespace mayfly {

struct Error {
    /// The step, its subject and the cause. It may quote hostile text: show it through `printable`.
    std::string message;
    std::string cure;
    /// A check found something wrong, as opposed to a step that could not be carried out.
    bool refusal = false;
    MAYFLY_FIELDS(message, cure, refusal)

    [[nodiscard]] std::string text() const;
};

/// A value or the reason why there is none. A class, because an alias cannot be [[nodiscard]].
template <class T>
class [[nodiscard]] Result : public tl::expected<T, Error> {
public:
    using tl::expected<T, Error>::expected;

    /// Puts what was being done in front of the error's message.
    Result during(std::string_view step) &&
    {
        if (!*this)
            this->error().message.insert(0, std::string(step) + ": ");
        return std::move(*this);
    }

    Result withCure(std::string_view cure) &&
    {
        if (!*this)
            this->error().cure = cure;
        return std::move(*this);
    }

    T take() &&
    {
        if constexpr (!std::is_void_v<T>)
            return std::move(**this);
    }
};

using Status = Result<void>;

/// Converts to any Result.
struct Failure : tl::unexpected<Error> {
    explicit Failure(Error error);
    Failure withCure(std::string cure) &&;
};

namespace detail {
[[gnu::cold]] Failure failure(fmt::string_view format, fmt::format_args arguments, bool refusal, int code);
}

template <class... Arguments>
Failure fail(fmt::format_string<Arguments...> format, Arguments&&... arguments)
{
    return detail::failure(format, fmt::make_format_args(arguments...), false, 0);
}

template <class... Arguments>
Failure refuse(fmt::format_string<Arguments...> format, Arguments&&... arguments)
{
    return detail::failure(format, fmt::make_format_args(arguments...), true, 0);
}

/// A failure whose cause is errno.
template <class... Arguments>
Failure failErrno(fmt::format_string<Arguments...> format, Arguments&&... arguments)
{
    return detail::failure(format, fmt::make_format_args(arguments...), false, errno);
}

/// Turns the return value of a system call into a Status: "cannot <action>: <errno's text>".
Status checked(long returned, std::string_view action);

} // namespace mayfly

#define MAYFLY_JOIN_TOKENS(left, right) left##right
#define MAYFLY_JOIN(left, right) MAYFLY_JOIN_TOKENS(left, right)
#define MAYFLY_TRY_AS(name, ...)                                                                             \
    ({                                                                                                       \
        auto name = (__VA_ARGS__);                                                                           \
        if (!name) [[unlikely]]                                                                              \
            return ::mayfly::Failure(std::move(name.error()));                                               \
        std::move(name).take();                                                                              \
    })

/// Yields a Result's value, or returns its error from the enclosing function.
#define TRY(...) MAYFLY_TRY_AS(MAYFLY_JOIN(tried, __COUNTER__), __VA_ARGS__)
