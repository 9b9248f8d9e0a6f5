#pragma once

#include "dossier/Dossier.h"
#include "ui/Facts.h"

namespace mayfly::viewer {

/// A dossier in words. Safe on any thread.
class DossierFacts {
    Q_DECLARE_TR_FUNCTIONS(DossierFacts)

public:
    /// What ran, under whose policy and on what, and how it ended.
    static ui::FactLines overview(const Dossier& dossier);
    /// Of the tool and its inputs.
    static ui::FactLine files(const Dossier& dossier);
    static ui::FactLines policy(const Dossier& dossier);
    /// What was in force before the tool started, and what was gone after it.
    static ui::FactLines containment(const Dossier& dossier);

    static ui::FactLine ofFile(const FileDigest& file);
    /// Why the bytes of this kind are not there to show, if that has a good reason.
    static std::optional<QString> excuse(const Dossier& dossier, LinkKind kind);

private:
    static void addRequest(const Dossier& dossier, ui::FactLines& lines);
    static void addAuthority(const Dossier& dossier, ui::FactLines& lines);
    static ui::FactLine ofObservation(const QString& title, const Observation& record);
};

} // namespace mayfly::viewer
