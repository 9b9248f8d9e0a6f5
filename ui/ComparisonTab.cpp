#include "ui/ComparisonTab.h"

#include "dossier/Conduct.h"
#include "ui/DifferenceView.h"

#include <QBoxLayout>

namespace mayfly::ui {

ComparisonTab::ComparisonTab(const Home& home, const RunResult& older, const RunResult& newer)
{
    setWindowTitle(tr("Comparison"));
    setWindowIcon(theme::icon("differs", Colour::Muted));
    auto* view = new DifferenceView;
    (new QVBoxLayout(this))->addWidget(view);
    m_comparing.start(
        [home, olderId = older.id,
         newerId = newer.id](const Task::Link& link) -> Result<behaviour::Difference> {
            const Dossier before = TRY(readDossier(home, olderId, link.stopToken()));
            return compareBehaviour(before, TRY(readDossier(home, newerId, link.stopToken())));
        },
        [view, before = shown(older.tool),
         after = shown(newer.tool)](Result<behaviour::Difference> difference) {
            view->present(std::move(difference), before, after);
        });
}

} // namespace mayfly::ui
