#pragma once

#include "base/Json.h"
#include "policy/PolicyFields.h"

namespace mayfly {

/// A policy's JSON, field by field. It need not be valid, so that an editor can hold a mistake without losing
/// it.
class PolicyDocument {
public:
    explicit PolicyDocument(const Policy& policy);
    /// Refuses only what is not a JSON object.
    static Result<PolicyDocument> parse(std::string_view text);

    /// As written, or else the field's default.
    [[nodiscard]] json::Reader valueOf(const PolicyField& field) const;
    [[nodiscard]] bool has(const PolicyField& field) const { return find(field.key).has_value(); }

    /// The value, or an empty one if it is not a T.
    template <class T>
    [[nodiscard]] T get(const PolicyField& field) const
    {
        T value{};
        return json::read(valueOf(field), value) ? value : T{};
    }

    /// The document with one value replaced by other JSON, and all else kept, unknown keys included.
    [[nodiscard]] std::string textWith(const PolicyField& field, const std::string& value) const;
    [[nodiscard]] const json::Reader& root() const { return m_root; }

private:
    explicit PolicyDocument(json::Reader root)
        : m_root(std::move(root))
    {
    }
    [[nodiscard]] std::optional<json::Reader> find(std::string_view key) const;

    json::Reader m_root;
};

/// Indented, in the order of the fields, as `textWith` leaves it.
std::string textOf(const Policy& policy);

} // namespace mayfly
