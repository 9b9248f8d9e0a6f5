#pragma once

#include "dossier/Dossier.h"
#include "report/Element.h"

/// Inline SVG, coloured by the page's style sheet.
namespace mayfly::report {

/// A bar for each state, from when it was entered until the next was. There must be at least one.
void drawTimeline(Element section, const std::vector<StateChange>& states);

/// A chart for each resource, against its limit.
void drawUsage(Element section, const Dossier& run);

} // namespace mayfly::report
