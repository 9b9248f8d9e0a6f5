#pragma once

#include "base/Result.h"

#include <cstdint>
#include <map>
#include <variant>
#include <vector>

/// How Mayfly's own programs encode messages. The type fixes the layout, so input cannot choose a depth, and
/// nothing is allocated for bytes that have not arrived. Strings are arbitrary bytes. Nothing stored uses it.
namespace mayfly::wire {

void putNumber(std::string& to, uint64_t number);

/// Once a read fails, it stays failed and every later read gives nothing.
class Source {
public:
    explicit Source(std::string_view bytes)
        : m_rest(bytes)
    {
    }

    uint64_t number();
    uint64_t numberBelow(uint64_t limit);
    /// A count of things that each take at least a byte.
    uint64_t count();
    std::string_view bytes();

    [[nodiscard]] bool failed() const { return m_failed; }
    Status finish() const;

private:
    uint64_t reject();

    std::string_view m_rest;
    bool m_failed = false;
};

template <class T>
void put(std::string& to, const T& value)
{
    if constexpr (HasFields<T>) {
        value.withFields([&](const auto&... field) { (put(to, field), ...); });
    } else if constexpr (std::is_same_v<T, std::string>) {
        putNumber(to, value.size());
        to += value;
    } else if constexpr (isA<T, std::variant>) {
        putNumber(to, value.index());
        std::visit([&](const auto& alternative) { put(to, alternative); }, value);
    } else if constexpr (isA<T, std::optional>) {
        put(to, value.has_value());
        if (value)
            put(to, *value);
    } else if constexpr (isA<T, std::vector> || isA<T, std::map>) {
        putNumber(to, value.size());
        for (const auto& element : value)
            put(to, element);
    } else if constexpr (isA<T, std::pair>) {
        put(to, value.first);
        put(to, value.second);
    } else if constexpr (!std::is_empty_v<T>) {
        putNumber(to, static_cast<uint64_t>(value));
    }
}

template <class T>
void get(Source& from, T& value);

template <class Variant, size_t... Index>
void getAlternative(Source& from, Variant& value, std::index_sequence<Index...>)
{
    const uint64_t chosen = from.numberBelow(sizeof...(Index));
    ((chosen == Index ? get(from, value.template emplace<Index>()) : void()), ...);
}

template <class T>
void get(Source& from, T& value)
{
    if constexpr (HasFields<T>) {
        value.withFields([&](auto&... field) { (get(from, field), ...); });
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = from.bytes();
    } else if constexpr (isA<T, std::variant>) {
        getAlternative(from, value, std::make_index_sequence<std::variant_size_v<T>>());
    } else if constexpr (isA<T, std::optional>) {
        value.reset();
        if (from.numberBelow(2) == 1)
            get(from, value.emplace());
    } else if constexpr (isA<T, std::vector>) {
        value.clear();
        for (uint64_t left = from.count(); left > 0 && !from.failed(); --left)
            get(from, value.emplace_back());
    } else if constexpr (isA<T, std::map>) {
        value.clear();
        for (uint64_t left = from.count(); left > 0 && !from.failed(); --left)
            get(from, value[std::string(from.bytes())]);
    } else if constexpr (NamedEnum<T>) {
        value = static_cast<T>(from.numberBelow(namesOf(T{}).size()));
    } else if constexpr (std::is_same_v<T, bool>) {
        value = from.numberBelow(2) == 1;
    } else if constexpr (!std::is_empty_v<T>) {
        static_assert(std::is_same_v<T, int64_t>);
        value = static_cast<int64_t>(from.number());
    }
}

template <class T>
std::string encode(const T& value)
{
    std::string bytes;
    put(bytes, value);
    return bytes;
}

template <class T>
Result<T> decode(std::string_view bytes)
{
    Source source(bytes);
    T value{};
    get(source, value);
    TRY(source.finish());
    return value;
}

} // namespace mayfly::wire
