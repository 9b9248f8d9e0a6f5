#pragma once

#include "evidence-viewer/DossierFacts.h"

namespace mayfly::viewer {

/// One fact of two runs. A side that lacks it has no text.
struct Contrast {
    QString label;
    std::array<QString, 2> texts;
    bool differs = false;
    std::vector<Contrast> details;
};

/// Two runs, fact by fact. Safe on any thread.
class RunComparison {
    Q_DECLARE_TR_FUNCTIONS(RunComparison)

public:
    /// A section for each side of a run. Digests are compared whole. Of a long list, what differs is kept.
    static std::vector<Contrast> of(const Dossier& left, const Dossier& right);

private:
    static ui::FactLines sectionsOf(const Dossier& dossier);
};

} // namespace mayfly::viewer
