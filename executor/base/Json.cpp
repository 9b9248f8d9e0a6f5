#include "base/Json.h"

#include "base/Text.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>
#include <span>

namespace mayfly::json {
namespace {

using Document = nlohmann::json;

/// A first pass that builds nothing, and finds what the library would accept or overflow its stack on.
class StrictnessCheck final : public Document::json_sax_t {
public:
    std::string problem;
    std::string cure;

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_object(size_t) override { return enter(); }
    bool end_object() override { return leave(); }
    bool start_array(size_t) override { return enter(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override
    {
        if (!m_levels.back().keys.insert(name).second) {
            problem = fmt::format("the key \"{}\" appears twice{}", name, whereabouts());
            cure = "Keep the one that you mean.";
        }
        m_levels.back().latestKey = name;
        return problem.empty();
    }

    bool parse_error(size_t, const std::string&, const Document::exception& error) override
    {
        const std::string_view what = error.what();
        problem = fmt::format("it is not valid JSON: {}", what.substr(what.find("] ") + 2, 300));
        return false;
    }

private:
    struct Level {
        std::set<std::string> keys;
        std::string latestKey;
    };

    [[nodiscard]] std::string whereabouts() const
    {
        std::vector<std::string> outer;
        for (const Level& level : std::span(m_levels).first(m_levels.size() - 1)) {
            if (!level.keys.empty())
                outer.push_back(level.latestKey);
        }
        return outer.empty() ? "" : " in " + join(outer, ".");
    }

    bool enter()
    {
        constexpr size_t deepest = 32;
        m_levels.emplace_back();
        if (m_levels.size() > deepest)
            problem = fmt::format("it is nested deeper than the limit of {}", deepest);
        return problem.empty();
    }

    bool leave()
    {
        m_levels.pop_back();
        return true;
    }

    std::vector<Level> m_levels;
};

} // namespace

std::string Writer::document(Style style, const std::function<void(Writer)>& fill)
{
    nlohmann::ordered_json root;
    fill(Writer(root));
    return style == Style::Canonical ? Document(root).dump() : root.dump(2);
}

void Writer::set(bool value) const
{
    *m_value = value;
}

void Writer::set(int64_t value) const
{
    *m_value = value;
}

void Writer::set(std::string_view value) const
{
    *m_value = isUtf8(value) ? std::string(value) : printable(value);
}

void Writer::set(const Verbatim& value) const
{
    // An ordered document would search all the keys of an object for each one that it adds.
    *m_value = nlohmann::ordered_json(Document::parse(value.text));
}

void Writer::makeArray() const
{
    *m_value = nlohmann::ordered_json::array();
}

void Writer::makeObject() const
{
    *m_value = nlohmann::ordered_json::object();
}

Writer Writer::append() const
{
    return Writer(m_value->emplace_back());
}

Writer Writer::member(const std::string& name) const
{
    return Writer((*m_value)[isUtf8(name) ? name : printable(name)]);
}

Reader::Reader(std::shared_ptr<const Document> value, std::string place)
    : m_value(std::move(value))
    , m_place(std::move(place))
{
}

Result<Reader> Reader::parse(std::string_view text)
{
    if (contains(text, '\0'))
        return refuse("it holds NUL bytes, so it is not JSON in UTF-8");
    if (StrictnessCheck check; !Document::sax_parse(text, &check))
        return refuse("{}", check.problem).withCure(check.cure);
    return Reader(std::make_shared<const Document>(Document::parse(text)), "");
}

bool Reader::isNull() const
{
    return m_value->is_null();
}

std::string Reader::canonical() const
{
    return m_value->dump();
}

Result<bool> Reader::boolean() const
{
    if (!m_value->is_boolean())
        return expected("true or false");
    return m_value->get<bool>();
}

Result<int64_t> Reader::integer() const
{
    const double number = m_value->is_number() ? m_value->get<double>() : NAN;
    if (std::trunc(number) != number || std::abs(number) >= 0x1p53)
        return expected("a whole number");
    return static_cast<int64_t>(number);
}

Result<std::string> Reader::text() const
{
    if (!m_value->is_string())
        return expected("a string");
    return m_value->get<std::string>();
}

Result<size_t> Reader::choice(const std::vector<std::string>& names) const
{
    const auto found = std::find(names.begin(), names.end(), text().value_or(""));
    if (found == names.end())
        return expected("one of " + join(names));
    return std::distance(names.begin(), found);
}

Result<std::vector<Reader>> Reader::elements() const
{
    if (!m_value->is_array())
        return expected("a list");
    std::vector<Reader> elements;
    for (const Document& element : *m_value)
        elements.push_back({{m_value, &element}, fmt::format("{}[{}]", m_place, elements.size())});
    return elements;
}

Result<std::map<std::string, Reader>> Reader::members() const
{
    if (!m_value->is_object())
        return expected("an object");
    std::map<std::string, Reader> members;
    for (const auto& [name, value] : m_value->get_ref<const Document::object_t&>())
        members.emplace(name, child(value, name));
    return members;
}

Result<std::vector<std::optional<Reader>>> Reader::members(const std::vector<std::string>& names) const
{
    std::vector<std::optional<Reader>> slots(names.size());
    for (const auto& [name, member] : TRY(members())) {
        const auto found = std::find(names.begin(), names.end(), name);
        if (found == names.end()) {
            const auto closest = closestWord(name, names);
            return refuse("{} is not a known key", member.m_place)
                .withCure(closest ? "Did you mean " + *closest + "?"
                                  : "The keys there are " + join(names) + ".");
        }
        slots[std::distance(names.begin(), found)] = member;
    }
    return slots;
}

std::optional<Reader> Reader::find(const std::string& name) const
{
    const auto found = m_value->find(name);
    if (found == m_value->end())
        return std::nullopt;
    return child(*found, name);
}

Reader Reader::child(const Document& value, const std::string& name) const
{
    return {{m_value, &value}, m_place.empty() ? name : m_place + "." + name};
}

Failure Reader::expected(std::string_view what) const
{
    return refuse("{} must be {}, not {}", m_place.empty() ? "the document" : m_place, what,
                  canonical().substr(0, 60));
}

std::vector<std::string> keysOf(std::string_view fieldNames)
{
    std::string snakeCase;
    for (const char letter : fieldNames) {
        if (letter >= 'A' && letter <= 'Z')
            snakeCase += '_';
        snakeCase += letter;
    }
    return split(lowerCase(snakeCase), ", ");
}

} // namespace mayfly::json
