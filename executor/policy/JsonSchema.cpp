#include "policy/PolicyDocument.h"
#include "policy/Reference.h"

namespace mayfly {
namespace {

/// Fills in the schema of one value.
class SchemaOf {
public:
    json::Writer schema;

    void operator()(const field::Amount& kind) const
    {
        put("type", "integer");
        schema.member("minimum").set(kind.least);
        schema.member("maximum").set(kind.most);
    }

    void operator()(const field::Switch&) const { put("type", "boolean"); }

    void operator()(const field::Text& kind) const
    {
        put("type", "string");
        if (!kind.form->pattern.empty())
            put("pattern", kind.form->pattern);
    }

    void operator()(const field::Expiry&) const
    {
        json::write(schema.member("type"), std::vector<std::string>{"string", "null"});
        put("pattern", field::moment.pattern);
    }

    void operator()(const field::Choice& kind) const { json::write(schema.member("enum"), kind.options); }
    void operator()(const field::Choices& kind) const { items()(field::Choice{kind.options}); }
    void operator()(const field::Names& kind) const { items()(field::Text{kind.form}); }

    void operator()(const field::Variables&) const
    {
        entries(field::Text{&field::variableName})(field::Text{&field::variableValue});
    }

    void operator()(const field::Loosenings&) const
    {
        const json::Writer parts = entries(field::Choice{loosenableKeys()}).properties();
        SchemaOf{parts.member("owner")}(field::Text{});
        SchemaOf{parts.member("reason")}(field::Text{});
        SchemaOf{parts.member("review")}(field::Expiry{});
    }

    void operator()(const field::Records& kind) const
    {
        schema.member("maxItems").set(kind.most);
        const SchemaOf record = items();
        const json::Writer members = record.properties();
        std::vector<std::string> required;
        for (const field::Part& part : kind.parts) {
            const SchemaOf member{members.member(std::string(part.key))};
            member.put("description", part.help);
            std::visit(member, part.kind);
            if (part.usual.empty())
                required.emplace_back(part.key);
            else
                member.schema.member("default").set(json::Verbatim{std::string(part.usual)});
        }
        json::write(record.schema.member("required"), required);
    }

    void group(const std::string& place) const
    {
        std::vector<std::string> required;
        const json::Writer members = properties();
        for (const std::string& key : keysIn(place)) {
            const SchemaOf member{members.member(key)};
            const PolicyField* field = fieldAt(placeOf(place, key));
            if (field)
                member.wholeField(*field);
            else
                member.group(placeOf(place, key));
            if (field && field->required)
                required.push_back(key);
        }
        if (!required.empty())
            json::write(schema.member("required"), required);
    }

    void put(const std::string& keyword, std::string_view text) const { schema.member(keyword).set(text); }

private:
    void wholeField(const PolicyField& field) const
    {
        put("title", field.label);
        put("description", trimmed(fmt::format("{} {}", field.help, field.detail)));
        std::visit(*this, field.kind);
        if (!field.required)
            schema.member("default").set(json::Verbatim{PolicyDocument(Policy()).valueOf(field).canonical()});
    }

    [[nodiscard]] SchemaOf items() const
    {
        put("type", "array");
        return {schema.member("items")};
    }

    template <class KeyKind>
    [[nodiscard]] SchemaOf entries(const KeyKind& keys) const
    {
        put("type", "object");
        SchemaOf{schema.member("propertyNames")}(keys);
        return {schema.member("additionalProperties")};
    }

    [[nodiscard]] json::Writer properties() const
    {
        put("type", "object");
        schema.member("additionalProperties").set(false);
        return schema.member("properties");
    }
};

} // namespace

std::string policySchema()
{
    return json::Writer::document(json::Style::Readable, [](json::Writer root) {
        const SchemaOf document{root};
        document.put("$schema", "https://json-schema.org/draft/2020-12/schema");
        document.put("title", "Mayfly policy");
        document.group("");
    });
}

} // namespace mayfly
