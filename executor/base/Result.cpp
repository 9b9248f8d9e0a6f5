#include "base/Result.h"

#include <system_error>

namespace mayfly {

std::string Error::text() const
{
    return cure.empty() ? message : message + ". " + cure;
}

Failure::Failure(Error error)
    : tl::unexpected<Error>(std::move(error))
{
}

Failure Failure::withCure(std::string cure) &&
{
    value().cure = std::move(cure);
    return std::move(*this);
}

Failure detail::failure(fmt::string_view format, fmt::format_args arguments, bool refusal, int code)
{
    std::string message = fmt::vformat(format, arguments);
    if (code != 0)
        message += ": " + std::generic_category().message(code);
    return Failure(Error{.message = std::move(message), .refusal = refusal});
}

Status checked(long returned, std::string_view action)
{
    if (returned < 0)
        return failErrno("cannot {}", action);
    return {};
}

} // namespace mayfly
