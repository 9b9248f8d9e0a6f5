#pragma once

#include "mcp/Exchange.h"
#include "mcp/Parameters.h"
#include "ui/RevealedText.h"

#include <QCoreApplication>

namespace mayfly::inspector {

/// One tool, ready to be shown.
struct Entry {
    mcp::Tool tool;
    mcp::Profile profile;
    /// Empty if there are too many for a form.
    std::optional<std::vector<mcp::Parameter>> parameters;
    ui::RevealedText::Passages definition;
    size_t hiddenCharacters = 0;
    bool differsFromPin = false;
};

/// What a server offers. Making one parses every definition, so it is no work for the GUI thread.
struct Catalogue {
    Q_DECLARE_TR_FUNCTIONS(mayfly::inspector::Catalogue)

public:
    static Catalogue of(const mcp::Exchange& exchange);

    std::vector<Entry> entries;
    /// From the pinned definitions.
    ui::RevealedText::Passages difference;
};

} // namespace mayfly::inspector
