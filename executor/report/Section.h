#pragma once

#include "report/Element.h"

#include <fmt/core.h>

#include <span>

namespace mayfly::report {

inline constexpr size_t mostRows = 50;

inline Element addSection(Element article, std::string_view heading)
{
    const Element section = article.add("section");
    section.addText("h2", heading);
    return section;
}

/// Says how many of `count` rows were left out, if any were.
inline void addRemainder(Element parent, size_t count)
{
    if (count > mostRows)
        parent.addText("p", fmt::format("And {} more, which the evidence has.", count - mostRows), "muted");
}

/// A section with a table, unless there is nothing to put in it.
template <class Item, class Fill>
void addList(Element article, std::string_view heading, const std::vector<std::string_view>& columns,
             const std::vector<Item>& items, const Fill& fill)
{
    if (items.empty())
        return;
    const Element section = addSection(article, heading);
    const Element table = section.addTable(columns);
    for (const Item& item : std::span(items).first(std::min(items.size(), mostRows)))
        fill(table.add("tr"), item);
    addRemainder(section, items.size());
}

} // namespace mayfly::report
