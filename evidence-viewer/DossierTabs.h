#pragma once

#include "evidence-viewer/DossierTab.h"
#include "ui/ArtifactBrowser.h"
#include "ui/FactSheet.h"
#include "ui/StateDiagram.h"
#include "ui/UsageCharts.h"

/// The sides of a dossier that only hand its parts to other widgets.
namespace mayfly::viewer {

class SummaryTab : public DossierTab {
    Q_OBJECT

public:
    SummaryTab();

private:
    void fill(const SharedDossier& dossier) override;

    ui::Glyph* m_shape = new ui::Glyph(20);
    QLabel* m_sentence = ui::paragraph("runSummary", {}, ui::Emphasis::Strong);
    ui::FactSheet* m_facts = new ui::FactSheet("runFacts", tr("Facts of the run"));
    QPlainTextEdit* m_history;
};

class TimelineTab : public DossierTab {
    Q_OBJECT

public:
    TimelineTab();

private:
    void fill(const SharedDossier& dossier) override;

    ui::StateDiagram* m_diagram = new ui::StateDiagram;
    ui::FactSheet* m_steps = new ui::FactSheet("runSteps", tr("The run's states, in order"));
};

class ResourcesTab : public DossierTab {
    Q_OBJECT

public:
    ResourcesTab();

private:
    void fill(const SharedDossier& dossier) override;

    QLabel* m_remark = ui::plainLabel("resourcesRemark", {}, ui::Emphasis::Muted);
    ui::UsageCharts* m_charts = new ui::UsageCharts;
};

/// The artifacts, or the tool and its inputs: their bytes if the evidence has them, and else their digests.
class FilesTab : public DossierTab {
    Q_OBJECT

public:
    /// `kind` is Artifact or KeptFile.
    explicit FilesTab(LinkKind kind);

    /// Enabled only while the tab is on screen.
    [[nodiscard]] QList<QAction*> commands() const { return {m_browser->save, m_browser->saveAll}; }

protected:
    void hideEvent(QHideEvent*) override;

private:
    void fill(const SharedDossier& dossier) override;
    [[nodiscard]] QString remarkOn(const Dossier& dossier, size_t listed) const;

    LinkKind m_kind;
    QLabel* m_remark = ui::paragraph("filesRemark", {}, ui::Emphasis::Muted);
    ui::ArtifactBrowser* m_browser;
    ui::FactSheet* m_digests = new ui::FactSheet("fileDigests", tr("Digests of the files"));
};

class PolicyTab : public DossierTab {
    Q_OBJECT

public:
    PolicyTab();

private:
    void fill(const SharedDossier& dossier) override;

    ui::FactSheet* m_abilities =
        new ui::FactSheet("policyAbilities", tr("What the tool could and could not do"));
    ui::FactSheet* m_fields = new ui::FactSheet("policyAsItWas", tr("The policy as it was"));
};

class CleanupTab : public DossierTab {
    Q_OBJECT

public:
    CleanupTab();

private:
    void fill(const SharedDossier& dossier) override;

    ui::FactSheet* m_checklist = new ui::FactSheet("cleanupChecklist", tr("Cleanup and isolation"));
};

} // namespace mayfly::viewer
