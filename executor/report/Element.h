#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace mayfly::report {

/// A handle on a part of an HTML page. The only way to put text in is as text: pugixml escapes the markup,
/// and controls and direction changes become visible escapes.
class Element {
public:
    explicit Element(pugi::xml_node node)
        : m_node(node)
    {
    }

    /// These give the new child.
    Element add(const char* tag, const char* cssClass = nullptr) const;
    Element addText(const char* tag, std::string_view text, const char* cssClass = nullptr) const;
    /// A <meta>, which has no end tag.
    Element addMeta() const;
    /// Gives its body.
    Element addTable(const std::vector<std::string_view>& headings, const char* cssClass = nullptr) const;
    /// To a <dl>.
    Element addFact(std::string_view label, std::string_view value, const char* cssClass = nullptr) const;

    /// These give this element.
    Element set(const char* attribute, std::string_view value) const;
    Element set(const char* attribute, double value) const;
    Element append(std::string_view text) const;
    Element appendLines(std::string_view text) const;

    /// Marks a place that no text can imitate, as <!--name-->.
    void addMark(const char* name) const;

private:
    pugi::xml_node m_node;
};

std::string markupOf(const pugi::xml_document& document);

} // namespace mayfly::report
