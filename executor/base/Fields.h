#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>
#include <tuple>
#include <type_traits>

/// Lists a struct's members once, for both the wire codec and JSON. A member's JSON name is its own in
/// snake_case, so renaming a member of a stored or published struct changes a format. The
/// functions are templates, so a struct costs the compiler nothing where it is not encoded.
#define MAYFLY_FIELDS(...)                                                                                   \
    static constexpr std::string_view fieldNames = #__VA_ARGS__;                                             \
    decltype(auto) withFields(const auto& use)                                                               \
    {                                                                                                        \
        return use(__VA_ARGS__);                                                                             \
    }                                                                                                        \
    decltype(auto) withFields(const auto& use) const                                                         \
    {                                                                                                        \
        return use(__VA_ARGS__);                                                                             \
    }

namespace mayfly {

template <class T>
concept HasFields = requires
{
    T::fieldNames;
};

template <HasFields T>
bool haveSameFields(const T& left, const T& right)
{
    const auto tie = [](const auto&... field) { return std::tie(field...); };
    return left.withFields(tie) == right.withFields(tie);
}

/// An enum with a `namesOf` overload that returns an array of its enumerators' names, in order.
template <class T>
concept NamedEnum = std::is_enum_v<T> && requires(T value)
{
    namesOf(value);
};

template <NamedEnum Enum>
constexpr std::string_view nameOf(Enum value)
{
    return namesOf(value).at(static_cast<size_t>(value));
}

template <NamedEnum Enum>
constexpr std::optional<Enum> enumNamed(std::string_view name)
{
    const auto names = namesOf(Enum{});
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end())
        return std::nullopt;
    return static_cast<Enum>(std::distance(names.begin(), found));
}

/// True where T is an instance of the template, as in `isA<T, std::vector>`.
template <class T, template <class...> class Template>
inline constexpr bool isA = false;

template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace mayfly
