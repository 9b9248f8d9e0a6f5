#pragma once

#include "guest/TraceRecord.h"
#include "records/Trace.h"

namespace mayfly::guest {

/// Puts a record of the kernel's, and the text that followed it, into words. Its time is left to the caller.
TraceEvent eventOf(const TraceRecord& record, std::string_view text);

/// A move is two events. This is the one of the path that the file left.
TraceEvent departureOf(const TraceRecord& move, std::string_view text);

} // namespace mayfly::guest
