#include "policy/PolicyDocument.h"

namespace mayfly {
namespace {

struct Replacement {
    std::string_view key;
    json::Verbatim value;
};

void copyGroup(json::Writer to, const std::optional<json::Reader>& from, const std::string& group,
               const Replacement& replacement)
{
    using Members = std::map<std::string, json::Reader>;
    Members unknown = from ? from->members().value_or(Members()) : Members();
    to.makeObject();
    for (const std::string& key : keysIn(group)) {
        const std::string place = placeOf(group, key);
        const std::optional<json::Reader> value = from ? from->find(key) : std::nullopt;
        unknown.erase(key);
        if (place == replacement.key)
            to.member(key).set(replacement.value);
        else if (replacement.key.starts_with(place + ".") || (value && !fieldAt(place) && value->members()))
            copyGroup(to.member(key), value, place, replacement);
        else if (value)
            to.member(key).set(json::Verbatim{value->canonical()});
    }
    for (const auto& [key, value] : unknown)
        to.member(key).set(json::Verbatim{value.canonical()});
}

std::string rewritten(const json::Reader& root, const Replacement& replacement)
{
    return json::Writer::document(json::Style::Readable,
                                  [&](json::Writer to) { copyGroup(to, root, "", replacement); }) +
           "\n";
}

} // namespace

PolicyDocument::PolicyDocument(const Policy& policy)
    : m_root(json::Reader::parse(json::encode(policy)).value())
{
}

Result<PolicyDocument> PolicyDocument::parse(std::string_view text)
{
    json::Reader root = TRY(json::Reader::parse(text));
    TRY(root.members());
    return PolicyDocument(std::move(root));
}

std::optional<json::Reader> PolicyDocument::find(std::string_view key) const
{
    std::optional<json::Reader> value = m_root;
    for (const std::string& step : split(key, "."))
        value = value ? value->find(step) : std::nullopt;
    return value;
}

json::Reader PolicyDocument::valueOf(const PolicyField& field) const
{
    static const PolicyDocument defaults{Policy()};
    const std::optional<json::Reader> written = find(field.key);
    return written ? *written : defaults.find(field.key).value();
}

std::string PolicyDocument::textWith(const PolicyField& field, const std::string& value) const
{
    return rewritten(m_root, {field.key, {value}});
}

std::string textOf(const Policy& policy)
{
    return rewritten(PolicyDocument(policy).root(), {});
}

} // namespace mayfly
