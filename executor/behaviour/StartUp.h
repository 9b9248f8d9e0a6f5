#pragma once

#include "records/Trace.h"

namespace mayfly::behaviour {

/// Whether the event is only the loader or an interpreter at work on its own files. A read counts only if it
/// is of the image's libraries and their settings, which no tool can alter and which hold no secret.
bool isStartUp(const TraceEvent& event);

} // namespace mayfly::behaviour
