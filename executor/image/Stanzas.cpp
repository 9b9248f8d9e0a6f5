#include "image/Stanzas.h"

#include "base/Text.h"

namespace mayfly {

std::vector<Stanza> readStanzas(std::string_view text)
{
    std::vector<Stanza> stanzas(1);
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        const size_t colon = line.find(':');
        if (line.empty() && !stanzas.back().empty())
            stanzas.emplace_back();
        else if (colon != std::string_view::npos && !line.starts_with(' ') && !line.starts_with('\t'))
            stanzas.back().emplace(line.substr(0, colon), trimmed(line.substr(colon + 1)));
    }
    if (stanzas.back().empty())
        stanzas.pop_back();
    return stanzas;
}

} // namespace mayfly
