#include "policy-editor/ErrandBar.h"

#include <QGridLayout>
#include <QProgressBar>

namespace mayfly::editor {

ErrandBar::ErrandBar()
{
    auto* pulse = ui::make<QProgressBar>("errandActivity", tr("Working"));
    pulse->setRange(0, 0);
    pulse->setFixedHeight(6);
    m_step->setMinimumWidth(1);
    auto* grid = new QGridLayout(m_activity);
    grid->setContentsMargins(0, 0, 0, 8);
    grid->setHorizontalSpacing(12);
    grid->addWidget(m_title, 0, 0);
    grid->addWidget(m_step, 0, 1);
    grid->addWidget(pulse, 1, 0, 1, 2);
    grid->addWidget(ui::buttonFor(cancel), 0, 2, 2, 1);
    grid->setColumnStretch(1, 1);
    m_activity->hide();
    m_news->makeDismissible();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_activity);
    column->addWidget(m_news);

    cancel->setEnabled(false);
    connect(cancel, &QAction::triggered, this, [this] {
        cancel->setEnabled(false);
        m_step->setText(tr("Cancelling…"));
        m_job.requestStop();
    });
}

void ErrandBar::begin(const QString& title)
{
    m_title->setText(title);
    m_step->clear();
    m_news->hide();
    m_activity->show();
    cancel->setEnabled(true);
    emit busyChanged();
}

void ErrandBar::end(const QString& ifItFails, const Error* error)
{
    if (error && !cancel->isEnabled())
        m_news->tell(ui::Tone::Caution, tr("Cancelled"), tr("Nothing was changed."));
    else if (error)
        m_news->tell(ifItFails, *error);
    m_activity->hide();
    cancel->setEnabled(false);
    emit busyChanged();
}

} // namespace mayfly::editor
