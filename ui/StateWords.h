#pragma once

#include "base/Time.h"
#include "records/Activity.h"
#include "ui/Theme.h"

/// How the console speaks of the lifecycle.
namespace mayfly::ui {

/// "Capturing output".
QString titleOf(RunState state);

/// A sentence on what happens in it.
QString meaningOf(RunState state);

/// Nothing for a step of the main path. A control that did its job is a caution, and a fault is a danger.
std::optional<Tone> toneOf(RunState state);

/// Where a run is, in a word and a shape.
QString stateOf(const Glance& run);
QIcon shapeOf(const Glance& run);

/// "40 ms", "2.1 s", "3 min 20 s".
QString briefly(Milliseconds time);

} // namespace mayfly::ui
