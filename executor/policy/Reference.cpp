#include "policy/Reference.h"

#include "policy/Description.h"

namespace mayfly {
namespace {

/// An asterisk would otherwise begin emphasis.
std::string asMarkdown(std::string_view text)
{
    std::string escaped;
    for (const char letter : text)
        escaped += letter == '*' ? std::string("\\*") : std::string(1, letter);
    return escaped;
}

template <class Kind>
std::string valuesOf(const Kind& anyKind)
{
    const auto listed = [](const std::vector<std::string>& options) {
        return "`" + join(options, "`, `") + "`";
    };
    const Overloaded wording{
        [](const field::Amount& kind) {
            const std::string range = fmt::format("{} to {}", kind.least, kind.most);
            return kind.unit == field::Unit::Count
                       ? range
                       : fmt::format("{} ({})", range, field::amountInWords(kind.most, kind.unit));
        },
        [](const field::Switch&) -> std::string { return "`true` or `false`"; },
        [](const field::Text& kind) { return fmt::format("Must be {}", kind.form->requirement); },
        [](const field::Expiry&) { return fmt::format("`null`, or {}", field::moment.requirement); },
        [&](const field::Choice& kind) { return listed(kind.options); },
        [&](const field::Choices& kind) { return "A list of " + listed(kind.options); },
        [](const field::Names& kind) {
            return fmt::format("A list; each must be {}", kind.form->requirement);
        },
        [](const field::Variables&) -> std::string { return "An object of names and strings"; },
        [&](const field::Loosenings&) {
            return "For a field's key, an object with any of " + listed(json::keysOf(Loosening::fieldNames));
        },
        [](const field::Records& kind) {
            return fmt::format("A list of up to {} objects, with the keys below", kind.most);
        },
    };
    return std::visit(wording, anyKind);
}

std::string_view looserWhen(const PolicyField& field)
{
    if (field.looser == field::Looser::Neither)
        return "";
    if (field.looser == field::Looser::WithAnother)
        return "another";
    const bool more = field.looser == field::Looser::WithMore;
    if (std::holds_alternative<field::Switch>(field.kind))
        return more ? "`true`" : "`false`";
    if (std::holds_alternative<field::Expiry>(field.kind))
        return more ? "later" : "earlier";
    return more ? "more" : "less";
}

std::string rowsFor(const PolicyField& field)
{
    const std::string usual = field.required ? "required" : valueInWords(field, PolicyDocument(Policy()));
    std::string rows =
        fmt::format("| `{}` | {} | {} | {} | {} |\n", field.key, usual, valuesOf(field.kind),
                    looserWhen(field), trimmed(fmt::format("{} {}", field.help, field.detail)));
    for (const field::Part& part : partsOf(field))
        rows += fmt::format("| `{}[].{}` | {} | {} |  | {} |\n", field.key, part.key,
                            part.usual.empty() ? "required" : fmt::format("`{}`", part.usual),
                            valuesOf(part.kind), part.help);
    return asMarkdown(rows);
}

} // namespace

std::string policyReference()
{
    std::string page =
        "# Policy fields\n\n"
        "`mayfly policy fields` prints this page. [Policies](policies.md) says how to write, compare\n"
        "and sign one. A dot leads into an object: `limits.vcpus` is `{\"limits\": {\"vcpus\": 1}}`.\n";
    for (const PolicySection& section : policySections()) {
        std::string rows;
        for (const PolicyField& field : policyFields())
            rows += field.section == section.id ? rowsFor(field) : "";
        page += fmt::format("\n## {}\n", section.title);
        if (!section.note.empty())
            page += fmt::format("\n{}\n", section.note);
        if (!rows.empty())
            page += "\n| Key | Default | Values | Looser | Meaning |\n|---|---|---|---|---|\n" + rows;
    }
    page.pop_back();
    return page;
}

} // namespace mayfly
