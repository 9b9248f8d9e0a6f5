#pragma once

#include "dossier/Dossier.h"

/// The formats that have a line for each run. docs/reports.md describes them.
namespace mayfly::report {

/// Why a run is not verified. Empty if it is.
std::vector<std::string> doubtsAbout(const Dossier& run);

std::string csvHeading();
std::string csvLine(const Dossier& run);
std::string jsonLine(const Dossier& run);
std::string aidefendLine(const Dossier& run);

} // namespace mayfly::report
