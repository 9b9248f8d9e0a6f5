#include "evidence-viewer/RunList.h"

#include "ui/Controls.h"
#include "ui/Placard.h"
#include "ui/Theme.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace mayfly::viewer {

RunList::RunList(QAction* clearFilter)
    : m_states(new QStackedWidget)
{
    const auto toRunPage = [this](const char* name, const QString& text) {
        QPushButton* button = ui::plainButton(name, text);
        button->setProperty("primary", true);
        connect(button, &QPushButton::clicked, this, &RunList::runPageWanted);
        return button;
    };
    addPlacard("loadingRuns", "record", tr("Reading the evidence…"), {}, {});
    m_noStore =
        addPlacard("noStore", "record", tr("No evidence on this computer"),
                   tr("Mayfly is not set up here. Evidence that someone has handed you opens without that."),
                   {toRunPage("setUpFirst", tr("Set Up Mayfly"))});
    m_noRuns = addPlacard("noRuns", "record", tr("No runs yet"),
                          tr("Each run leaves a signed record here: what ran, under whose policy, what it "
                             "did, and the proof that it is gone."),
                          {toRunPage("runFirstTool", tr("Run a Tool"))});
    m_noMatch = addPlacard("noMatch", "search", tr("No run matches"),
                           tr("A run must meet every condition. A field takes a whole value, and * stands "
                              "for any text, as in tool:*.py."),
                           {ui::buttonFor(clearFilter)});
    m_unreadable = addPlacard(
        "unreadableStore", "danger", tr("No run can be read"),
        tr("Keep the store as it is, since it may be evidence itself, and restore a copy from a backup."),
        {});
    m_states->addWidget(m_table);
    // A placard is wide, and is never beside a run's details.
    m_states->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 50);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_histogram);
    column->addWidget(m_states, 1);
    m_histogram->hide();
}

ui::Placard* RunList::addPlacard(const char* name, const char* icon, const QString& title,
                                 const QString& explanation, const QList<QWidget*>& buttons)
{
    auto* placard = new ui::Placard(ui::theme::icon(icon, ui::Colour::Muted), title, explanation);
    placard->setObjectName(QLatin1String(name));
    placard->addButtons(buttons);
    m_states->addWidget(placard);
    return placard;
}

void RunList::offerWhenEmpty(QAction* action)
{
    for (ui::Placard* placard : {m_noStore, m_noRuns})
        placard->addButtons({ui::buttonFor(action)});
}

void RunList::present(const Inquiry& inquiry, const runs::Hits& hits)
{
    m_histogram->present(hits.histogram);
    m_histogram->setVisible(!hits.keys.empty());
    m_table->present(inquiry, hits.keys);
    if (hits.keys.empty())
        m_states->setCurrentWidget(hits.total > 0 ? m_noMatch : hits.damage ? m_unreadable : m_noRuns);
    else
        m_states->setCurrentWidget(m_table);
}

void RunList::showNoStore()
{
    showInstead(m_noStore);
}

void RunList::showUnreadable()
{
    showInstead(m_unreadable);
}

void RunList::showInstead(QWidget* placard)
{
    m_histogram->hide();
    m_table->present({}, {});
    m_states->setCurrentWidget(placard);
}

} // namespace mayfly::viewer
