#pragma once

#include "records/RunResult.h"

namespace mayfly {

/// One line of plain text: what happened to the tool, what was found, and whether cleanup is proven.
std::string summaryOf(const RunResult& result);

/// The highest severity among its findings, if it has any.
std::optional<Concern> gravestOf(const RunResult& result);

/// The first sentence of its summary: "Read and sent a decoy SSH key."
std::string headlineOf(const Finding& finding);

/// "high: Read a decoy SSH key. main.py read ~/.ssh/id_ed25519. (T1552.001)"
std::string inWords(const Finding& finding);

/// "api.example.test:443", or just the name if it was only looked up.
std::string placeInWords(const std::string& host, int64_t port);

/// "api.example.test:443, denied".
std::string inWords(const NetworkDecision& decision);

/// "sb-12ab, KVM, cold boot". Empty if the run had no VM.
std::optional<std::string> vmInWords(const RunResult& result);

/// "mayfly/run-12ab, in Kubernetes". Empty if the run had no Pod.
std::optional<std::string> podInWords(const RunResult& result);

/// "timed out", "capturing output".
std::string inWords(RunState state);

/// "memory (scratch drive): process 7 (python3) holds descriptor 3".
std::string inWords(const ResourceCheck& survivor);

} // namespace mayfly
