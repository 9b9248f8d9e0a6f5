#include "evidence-viewer/DossierHeading.h"

#include "ui/Facts.h"

#include <QBoxLayout>

namespace mayfly::viewer {

DossierHeading::DossierHeading(const char* name)
    : m_row(new QHBoxLayout)
{
    setObjectName(QLatin1String(name));
    m_title->setAlignment(Qt::AlignVCenter);
    m_row->setSpacing(8);
    m_row->addWidget(m_shape);
    m_row->addWidget(m_verdict);
    m_row->addWidget(m_title, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(m_row);
    column->addWidget(m_damage);
    column->addWidget(m_caveats);
}

void DossierHeading::addButton(QAction* action)
{
    m_row->addWidget(ui::buttonFor(action));
}

void DossierHeading::present(const Dossier& dossier)
{
    const RunResult& run = dossier.result;
    const QString name = ui::shown(run.tool.empty() ? run.id : run.tool);
    m_title->setText(
        run.states.empty() ? name : tr("%1, run at %2").arg(name, ui::shownTime(run.states.front().at)));

    const std::vector<Problem> problems = dossier.problems();
    m_damage->hide();
    if (!problems.empty()) {
        m_shape->setIcon(ui::theme::icon(ui::Tone::Danger));
        m_verdict->setText(tr("Unverified"));
        const QString first = ui::shownAsSentence(problems.front().message);
        m_damage->tell(
            ui::Tone::Danger, tr("Do not rely on this record"),
            problems.size() == 1
                ? first
                : tr("%1. The chain shows %Ln more.", nullptr, ui::asCount(problems.size() - 1)).arg(first));
    } else if (dossier.live) {
        m_shape->setIcon(ui::theme::icon("current", ui::Colour::Accent));
        m_verdict->setText(tr("Live, not yet verified"));
    } else {
        m_shape->setIcon(ui::theme::icon("shield", ui::Colour::Good));
        m_verdict->setText(tr("Record verified"));
    }
    m_verdict->setToolTip(ui::plainToolTip(
        tr("%L1 links were checked at %2").arg(dossier.chain.size()).arg(ui::shownTime(timestamp()))));
    presentCaveats(dossier);
}

void DossierHeading::presentCaveats(const Dossier& dossier)
{
    QStringList caveats;
    if (dossier.result.trial)
        caveats << tr("It ran under a draft policy that was signed only for a trial.");
    for (const Revocation& revocation : dossier.revocations)
        caveats << ui::shownAsSentence(revocation.inWords());
    if (caveats.isEmpty())
        m_caveats->hide();
    else
        m_caveats->tell(ui::Tone::Caution, dossier.revocations.empty() ? tr("Trial") : tr("Since revoked"),
                        caveats.join(u'\n'));
}

} // namespace mayfly::viewer
