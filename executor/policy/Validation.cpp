#include "policy/Validation.h"

#include "policy/PolicyDocument.h"

namespace mayfly {
namespace {

/// Of a hostile or mangled file, the first few say enough.
constexpr size_t mostProblems = 100;

std::string didYouMean(std::string_view word, const std::vector<std::string>& candidates)
{
    const auto closest = closestWord(word.substr(0, 80), candidates);
    return closest ? "Did you mean " + *closest + "?" : "";
}

std::string quotation(const json::Reader& value)
{
    const std::string text = value.canonical().substr(0, 80);
    return text.substr(0, text.size() - incompleteUtf8Tail(text));
}

/// For a key that is misspelt, or that belongs in another group.
std::string suggestKey(const std::string& key, const std::vector<std::string>& known)
{
    if (std::string misspelt = didYouMean(key, known); !misspelt.empty())
        return misspelt;
    for (const std::string& candidate : known) {
        if (!didYouMean(key, {candidate.substr(0, candidate.find('_'))}).empty())
            return "Did you mean " + candidate + "?";
    }
    for (const PolicyField& each : policyFields()) {
        const size_t dot = each.key.rfind('.');
        if (dot != std::string_view::npos && (each.key == key || each.key.substr(dot + 1) == key))
            return fmt::format("Did you mean {} inside {}?", each.key.substr(dot + 1),
                               each.key.substr(0, dot));
    }
    return "The keys there are " + join(known) + ".";
}

/// Holds values to the rules of their kinds, and notes each breach.
class Examination {
public:
    std::vector<PolicyRemark> problems;

    void examineGroup(const std::string& group, const json::Reader& value)
    {
        const std::vector<std::string> known = keysIn(group);
        for (const auto& [key, member] : membersOf({group, value})) {
            const std::string place = placeOf(group, key);
            if (!contains(known, key))
                note(place.substr(0, 80) + " is not a known key", suggestKey(key, known));
            else if (!fieldAt(place))
                examineGroup(place, member);
        }
    }

    void examineField(const PolicyField& field, const PolicyDocument& document)
    {
        m_field = field.key;
        if (document.has(field))
            std::visit(
                [&](const auto& kind) {
                    check(kind, {m_field, document.valueOf(field)});
                },
                field.kind);
        else if (field.required)
            note(m_field + " must be given", std::string(field.help));
    }

private:
    struct Subject {
        std::string place;
        json::Reader value;
    };

    void note(std::string message, std::string suggestion = {})
    {
        if (problems.size() < mostProblems)
            problems.push_back({m_field, std::move(message), std::move(suggestion)});
    }

    void expected(const Subject& subject, std::string_view requirement, std::string suggestion = {})
    {
        note(fmt::format("{} must be {}, not {}", subject.place, requirement, quotation(subject.value)),
             std::move(suggestion));
    }

    std::map<std::string, json::Reader> membersOf(const Subject& subject)
    {
        auto members = subject.value.members();
        if (members)
            return std::move(*members);
        expected(subject, "an object", "Write it between { and }.");
        return {};
    }

    std::vector<Subject> elementsOf(const Subject& subject)
    {
        const auto values = subject.value.elements();
        if (!values)
            expected(subject, "a list", "Write it between [ and ].");
        std::vector<Subject> elements;
        for (const json::Reader& value : values.value_or(std::vector<json::Reader>()))
            elements.push_back({fmt::format("{}[{}]", subject.place, elements.size()), value});
        return elements;
    }

    void check(const field::Amount& kind, const Subject& subject)
    {
        const auto inWords = [&](int64_t amount) { return field::amountInWords(amount, kind.unit); };
        const auto amount = subject.value.integer();
        if (!amount) {
            const auto scales = field::scalesOf(kind.unit);
            expected(subject,
                     "a whole number" + (scales.empty() ? "" : fmt::format(" of {}", scales[0].name)),
                     parseInteger(subject.value.text().value_or(""))
                         ? "Write it without quotes."
                         : fmt::format("It can be {} to {}.", inWords(kind.least), inWords(kind.most)));
        } else if (*amount < kind.least || *amount > kind.most) {
            expected(subject, fmt::format("from {} to {}", kind.least, kind.most),
                     fmt::format("The nearest that is allowed is {}.",
                                 inWords(std::clamp(*amount, kind.least, kind.most))));
        }
    }

    void check(field::Switch, const Subject& subject)
    {
        if (!subject.value.boolean())
            expected(subject, "true or false", "Write one of those words, without quotes.");
    }

    void check(const field::Text& kind, const Subject& subject)
    {
        if (const auto text = subject.value.text(); !text)
            expected(subject, "a string", "Write it between quotes.");
        else if (const Status why = kind.form->explain ? kind.form->explain(*text) : Status(); !why)
            note(subject.place + " " + why.error().message, why.error().cure);
        else if (!kind.form->accepts(*text))
            expected(subject, kind.form->requirement);
    }

    void check(field::Expiry, const Subject& subject)
    {
        if (!subject.value.isNull())
            check(field::Text{&field::moment}, subject);
    }

    void check(const field::Choice& kind, const Subject& subject)
    {
        if (!subject.value.choice(kind.options))
            expected(subject,
                     kind.options.size() == 1 ? '"' + kind.options[0] + '"' : "one of " + join(kind.options),
                     didYouMean(subject.value.text().value_or(""), kind.options));
    }

    void check(const field::Choices& kind, const Subject& subject)
    {
        for (const Subject& element : elementsOf(subject))
            check(field::Choice{kind.options}, element);
    }

    void check(const field::Names& kind, const Subject& subject)
    {
        for (const Subject& element : elementsOf(subject))
            check(field::Text{kind.form}, element);
    }

    void check(field::Variables, const Subject& subject)
    {
        for (const auto& [name, value] : membersOf(subject)) {
            if (!field::variableName.accepts(name))
                note(fmt::format("{} has the invalid variable \"{}\"", subject.place, name.substr(0, 80)),
                     fmt::format("A name must be {}.", field::variableName.requirement));
            check(field::Text{&field::variableValue}, {placeOf(subject.place, name.substr(0, 80)), value});
        }
    }

    void check(field::Loosenings, const Subject& subject)
    {
        const std::vector<std::string> keys = loosenableKeys();
        const std::vector<std::string> parts = json::keysOf(Loosening::fieldNames);
        for (const auto& [key, loosening] : membersOf(subject)) {
            const std::string place = placeOf(subject.place, key.substr(0, 80));
            if (!contains(keys, key))
                note(fmt::format("{} has \"{}\", which is not a field that can be loosened", subject.place,
                                 key.substr(0, 80)),
                     suggestKey(key, keys));
            for (const auto& [part, value] : membersOf({place, loosening})) {
                const Subject inner{placeOf(place, part.substr(0, 80)), value};
                if (!contains(parts, part))
                    note(inner.place + " is not a known key", suggestKey(part, parts));
                else if (part == "review")
                    check(field::Expiry{}, inner);
                else
                    check(field::Text{}, inner);
            }
        }
    }

    void check(const field::Records& kind, const Subject& subject)
    {
        const std::vector<Subject> records = elementsOf(subject);
        if (std::ssize(records) > kind.most)
            return note(fmt::format("{} has {} entries, and the limit is {}", subject.place, records.size(),
                                    kind.most));
        for (const Subject& record : records)
            checkRecord(kind.parts, record);
    }

    void checkRecord(const std::vector<field::Part>& parts, const Subject& record)
    {
        auto members = membersOf(record);
        if (!record.value.members())
            return;
        std::vector<std::string> known;
        for (const field::Part& part : parts) {
            const std::string place = placeOf(record.place, part.key);
            const auto written = members.extract(known.emplace_back(part.key));
            if (part.usual.empty() && (!written || trimmed(written.mapped().text().value_or("?")).empty()))
                note(place + " must be given", std::string(part.help));
            else if (written)
                std::visit([&](const auto& kind) { check(kind, {place, written.mapped()}); }, part.kind);
        }
        for (const auto& [key, value] : members)
            note(placeOf(record.place, key.substr(0, 80)) + " is not a known key", suggestKey(key, known));
    }

    std::string m_field;
};

} // namespace

std::vector<PolicyRemark> problemsIn(std::string_view text)
{
    const auto document = PolicyDocument::parse(text);
    if (!document)
        return {{"", document.error().message, document.error().cure}};
    Examination examination;
    examination.examineGroup("", document->root());
    for (const PolicyField& field : policyFields())
        examination.examineField(field, *document);
    if (Policy policy; json::read(document->root(), policy)) {
        for (PolicyRemark& problem : contradictionsIn(policy)) {
            if (examination.problems.size() < mostProblems)
                examination.problems.push_back(std::move(problem));
        }
    }
    return std::move(examination.problems);
}

Status refusalFor(const std::vector<PolicyRemark>& problems)
{
    if (problems.empty())
        return {};
    if (problems.size() == 1)
        return refuse("{}", problems[0].message).withCure(problems[0].suggestion);
    std::vector<std::string> texts;
    for (const PolicyRemark& problem : problems) {
        if (texts.emplace_back(problem.text()).ends_with('.'))
            texts.back().pop_back();
    }
    return refuse("{}", join(texts, "; "));
}

} // namespace mayfly
