#pragma once

#include "base/Result.h"

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <map>
#include <memory>
#include <vector>

/// JSON for structs that have MAYFLY_FIELDS. The library stays behind two cursors, because it is slow to
/// compile.
namespace mayfly::json {

enum class Style {
    /// RFC 8785: sorted keys and no spaces. What is signed and hashed.
    Canonical,
    /// Members in their declared order, indented.
    Readable,
};

/// JSON text that is embedded as it is.
struct Verbatim {
    std::string text;
};

/// Fills in one value. Finish a child before making its next sibling.
class Writer {
public:
    static std::string document(Style style, const std::function<void(Writer)>& fill);

    void set(bool value) const;
    void set(int64_t value) const;
    void set(std::string_view value) const;
    void set(const Verbatim& value) const;
    void makeArray() const;
    void makeObject() const;
    [[nodiscard]] Writer append() const;
    [[nodiscard]] Writer member(const std::string& name) const;

private:
    explicit Writer(nlohmann::ordered_json& value)
        : m_value(&value)
    {
    }

    nlohmann::ordered_json* m_value;
};

/// One value of a parsed document. Its errors name the value's place, such as `limits.vcpus`.
class Reader {
public:
    /// Refuses duplicate keys, NUL bytes and nesting deeper than 32.
    static Result<Reader> parse(std::string_view text);

    [[nodiscard]] bool isNull() const;
    [[nodiscard]] std::string canonical() const;
    Result<bool> boolean() const;
    /// A whole number within 2^53, however it is written.
    Result<int64_t> integer() const;
    Result<std::string> text() const;
    /// The position of this string among `names`.
    Result<size_t> choice(const std::vector<std::string>& names) const;
    Result<std::vector<Reader>> elements() const;
    Result<std::map<std::string, Reader>> members() const;
    /// One slot for each of `names`. Any other key is refused, with a suggestion.
    Result<std::vector<std::optional<Reader>>> members(const std::vector<std::string>& names) const;
    [[nodiscard]] std::optional<Reader> find(const std::string& name) const;

private:
    Reader(std::shared_ptr<const nlohmann::json> value, std::string place);
    [[nodiscard]] Reader child(const nlohmann::json& value, const std::string& name) const;
    [[nodiscard]] Failure expected(std::string_view what) const;

    std::shared_ptr<const nlohmann::json> m_value;
    std::string m_place;
};

/// "memoryMib, vcpus" gives memory_mib and vcpus.
std::vector<std::string> keysOf(std::string_view fieldNames);

template <class T>
void write(Writer to, const T& value)
{
    if constexpr (HasFields<T>) {
        static const std::vector<std::string> keys = keysOf(T::fieldNames);
        auto key = keys.begin();
        to.makeObject();
        value.withFields([&](const auto&... field) { (write(to.member(*key++), field), ...); });
    } else if constexpr (NamedEnum<T>) {
        to.set(nameOf(value));
    } else if constexpr (isA<T, std::optional>) {
        if (value)
            write(to, *value);
    } else if constexpr (isA<T, std::vector>) {
        to.makeArray();
        for (const auto& element : value)
            write(to.append(), element);
    } else if constexpr (isA<T, std::map>) {
        to.makeObject();
        for (const auto& [key, element] : value)
            write(to.member(key), element);
    } else {
        to.set(value);
    }
}

/// A member that the document leaves out keeps the value it has.
template <class T>
Status read(const Reader& from, T& value)
{
    if constexpr (HasFields<T>) {
        static const std::vector<std::string> keys = keysOf(T::fieldNames);
        const auto members = TRY(from.members(keys));
        auto member = members.begin();
        Status status;
        const auto readNext = [&](auto& field) {
            if (const auto& present = *member++; present && status)
                status = read(*present, field);
        };
        value.withFields([&](auto&... field) { (readNext(field), ...); });
        return status;
    } else if constexpr (NamedEnum<T>) {
        const auto names = namesOf(T{});
        value = static_cast<T>(TRY(from.choice({names.begin(), names.end()})));
    } else if constexpr (isA<T, std::optional>) {
        value.reset();
        if (!from.isNull())
            return read(from, value.emplace());
    } else if constexpr (isA<T, std::vector>) {
        value.clear();
        for (const Reader& element : TRY(from.elements()))
            TRY(read(element, value.emplace_back()));
    } else if constexpr (isA<T, std::map>) {
        value.clear();
        for (const auto& [key, element] : TRY(from.members()))
            TRY(read(element, value[key]));
    } else if constexpr (std::is_same_v<T, Verbatim>) {
        value.text = from.canonical();
    } else if constexpr (std::is_same_v<T, bool>) {
        value = TRY(from.boolean());
    } else if constexpr (std::is_same_v<T, int64_t>) {
        value = TRY(from.integer());
    } else {
        value = TRY(from.text());
    }
    return {};
}

template <class T>
std::string encode(const T& value, Style style = Style::Canonical)
{
    return Writer::document(style, [&](Writer root) { write(root, value); });
}

template <class T>
Result<T> decode(std::string_view text)
{
    T value{};
    TRY(read(TRY(Reader::parse(text)), value));
    return value;
}

} // namespace mayfly::json
