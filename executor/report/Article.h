#pragma once

#include "dossier/Dossier.h"
#include "report/Element.h"

namespace mayfly::report {

/// The tool's name, if that can be read.
std::string titleOf(const RunResult& result);
/// Its cleanup is not proven, or it has a finding of high severity.
bool isAlarming(const RunResult& result);

/// All about one run. Its size is bounded: long lists and output are cut, and it says by how much.
void fillArticle(Element article, const Dossier& run);

} // namespace mayfly::report
