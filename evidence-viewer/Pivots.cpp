#include "evidence-viewer/Pivots.h"

#include "evidence/SearchSyntax.h"
#include "ui/Controls.h"

namespace mayfly::viewer {

Pivots::Pivots(QWidget* parent)
    : QMenu(tr("Related Runs"), parent)
    , m_artifacts(new QMenu(tr("All Runs with the Artifact"), this))
{
    using Run = const runs::Record&;
    setObjectName("pivots");
    addPivot("sameTool", tr("All Runs of This Tool"), "tool", [](Run run) {
        return std::optional(run.manifest ? run.manifest->tool.sha256 : run.result.tool);
    });
    addPivot("sameToolName", tr("All Tools of This Name"), "tool",
             [](Run run) { return std::optional(run.result.tool); });
    addPivot("sameTask", tr("All Runs of This Task"), "task", [](Run run) { return run.result.taskId; });
    addPivot("sameTenant", tr("All Runs of This Tenant"), "tenant",
             [](Run run) { return std::optional(run.result.tenant); });
    addPivot("samePolicy", tr("All Runs under This Policy"), "policy", [](Run run) {
        return run.result.policy ? std::optional(run.result.policy->name) : std::nullopt;
    });
    addPivot("sameSigner", tr("All Runs under This Signer"), "signer", [](Run run) { return run.signer; });
    addPivot("sameImage", tr("All Runs on This Image"), "image", [](Run run) { return run.result.image; });
    addMenu(m_artifacts);
    connect(m_artifacts, &QMenu::aboutToShow, this, &Pivots::fillArtifacts);
    startFrom(nullptr);
}

void Pivots::addPivot(const char* name, const QString& text, const char* field, ValueOf valueOf)
{
    QAction* action = ui::makeAction(this, name, text);
    addAction(action);
    m_pivots.emplace_back(action, valueOf);
    connect(action, &QAction::triggered, this, [this, field, valueOf] {
        emit filterChosen(QString::fromStdString(runs::condition(field, valueOf(m_run.value()).value())));
    });
}

void Pivots::startFrom(const runs::Listed* run)
{
    m_run = run ? std::optional(run->record) : std::nullopt;
    m_artifacts->menuAction()->setEnabled(run && !run->record.result.artifacts.empty());
    for (const auto& [action, valueOf] : m_pivots)
        action->setEnabled(run && !valueOf(run->record).value_or("").empty());
}

void Pivots::fillArtifacts()
{
    constexpr qsizetype mostOffered = 20;
    m_artifacts->clear();
    for (const FileDigest& artifact : m_run ? m_run->result.artifacts : std::vector<FileDigest>()) {
        if (m_artifacts->actions().size() == mostOffered)
            break;
        const QString name =
            ui::withoutMnemonic(fontMetrics().elidedText(ui::shown(artifact.path), Qt::ElideMiddle, 400));
        m_artifacts->addAction(name, this, [this, filter = runs::condition("hash", artifact.sha256)] {
            emit filterChosen(QString::fromStdString(filter));
        });
    }
}

} // namespace mayfly::viewer
