#pragma once

#include "records/RunResult.h"

namespace mayfly {

/// One line of plain text: what happened to the tool, and whether cleanup is proven.
std::string summaryOf(const RunResult& result);

/// "sb-12ab, KVM, cold boot". Empty if the run had no VM.
std::optional<std::string> vmInWords(const RunResult& result);

/// "timed out", "capturing output".
std::string inWords(RunState state);

/// "memory (scratch drive): process 7 (python3) holds descriptor 3".
std::string inWords(const ResourceCheck& survivor);

} // namespace mayfly
