#pragma once

#include <string>
#include <vector>

/// Characters that a model reads and a person does not see: controls, zero-width and filler characters,
/// direction marks, variation selectors and tags.
namespace mayfly::mcp {

struct Stretch {
    /// Safe to show. It may hold line feeds and tabs.
    std::string text;
    /// It stands for hidden characters: escapes such as \u200b or, for tags, [hidden: what they spell].
    bool hidden = false;
};

std::vector<Stretch> stretchesOf(std::string_view text);

/// The stretches, joined.
std::string revealed(std::string_view text);

/// How many of them the strings of this canonical JSON hold, apart from the joiners and selectors of ordinary
/// emoji and scripts.
size_t countHidden(std::string_view json);

} // namespace mayfly::mcp
