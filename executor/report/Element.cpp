#include "report/Element.h"

#include "base/Text.h"

#include <fmt/core.h>

#include <sstream>

namespace mayfly::report {

Element Element::add(const char* tag, const char* cssClass) const
{
    const Element child(pugi::xml_node(m_node).append_child(tag));
    if (cssClass)
        child.set("class", cssClass);
    return child.append(""); // HTML has no <td/>
}

Element Element::addText(const char* tag, std::string_view text, const char* cssClass) const
{
    return add(tag, cssClass).append(text);
}

Element Element::addMeta() const
{
    return Element(pugi::xml_node(m_node).append_child("meta"));
}

Element Element::addTable(const std::vector<std::string_view>& headings, const char* cssClass) const
{
    const Element table = add("table", cssClass);
    const Element row = table.add("thead").add("tr");
    for (const std::string_view heading : headings)
        row.addText("th", heading);
    return table.add("tbody");
}

Element Element::addFact(std::string_view label, std::string_view value, const char* cssClass) const
{
    addText("dt", label);
    return addText("dd", value, cssClass);
}

Element Element::set(const char* attribute, std::string_view value) const
{
    pugi::xml_node(m_node).append_attribute(attribute) = printable(value).c_str();
    return *this;
}

Element Element::set(const char* attribute, double value) const
{
    return set(attribute, fmt::format("{:.1f}", value));
}

Element Element::append(std::string_view text) const
{
    return appendLines(printable(text));
}

Element Element::appendLines(std::string_view text) const
{
    pugi::xml_node(m_node).append_child(pugi::node_pcdata).set_value(printableLines(text).c_str());
    return *this;
}

void Element::addMark(const char* name) const
{
    pugi::xml_node(m_node).append_child(pugi::node_comment).set_value(name);
}

std::string markupOf(const pugi::xml_document& document)
{
    std::ostringstream text;
    document.save(text, "", pugi::format_raw | pugi::format_no_declaration);
    return std::move(text).str();
}

} // namespace mayfly::report
