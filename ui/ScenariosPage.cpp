#include "ui/ScenariosPage.h"

#include "ui/Controls.h"
#include "ui/Theme.h"

#include <QGridLayout>
#include <QScrollArea>

namespace mayfly::ui {
namespace {

constexpr int cardsInARow = 5;

QVBoxLayout* startCard(QFrame* card, std::string_view icon, const QString& title)
{
    auto* picture = new Glyph(32);
    picture->setIcon(theme::icon(icon, Colour::Accent));
    QLabel* name = plainLabel("cardTitle", title, Emphasis::Strong);
    name->setWordWrap(true);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(10);
    heading->addWidget(picture);
    heading->addWidget(name, 1);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(2);
    column->addLayout(heading);
    column->addSpacing(6);
    return column;
}

QWidget* makeReplayHint()
{
    auto* card = new QFrame;
    QVBoxLayout* column = startCard(card, "run", ScenariosPage::tr("Replay"));
    column->addWidget(
        paragraph("replayHint",
                  ScenariosPage::tr("Any finished run can be replayed step by step from its evidence: choose "
                                    "Replay in the Run menu, or on the Evidence page.\n\nFor a projector, "
                                    "choose Larger Type in the View menu."),
                  Emphasis::Muted));
    column->addStretch();
    return card;
}

} // namespace

ScenariosPage::ScenariosPage()
{
    setObjectName("scenariosPage");
    auto* gallery = new QWidget;
    auto* grid = new QGridLayout(gallery);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    const auto place = [grid](QWidget* card) {
        const int index = grid->count();
        grid->addWidget(card, index / cardsInARow, index % cardsInARow);
        grid->setColumnStretch(index % cardsInARow, 1);
    };
    for (const Scenario& scenario : scenarios())
        place(makeCard(scenario));
    place(makeReplayHint());

    auto* scrolling = make<QScrollArea>("gallery", tr("Demonstrations"));
    scrolling->setWidget(gallery);
    scrolling->setWidgetResizable(true);
    scrolling->setFrameShape(QFrame::NoFrame);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(
        paragraph("scenariosIntroduction",
                  tr("Harmless demonstrations, on real VMs with real faults. They run in a scratch home, "
                     "so they never quarantine your work or add to its evidence."),
                  Emphasis::Muted));
    column->addWidget(scrolling, 1);
}

QWidget* ScenariosPage::makeCard(const Scenario& scenario)
{
    QAction* start = makeAction(this, scenario.name.c_str(), scenario.title);
    start->setIconText(tr("Demonstrate"));
    connect(start, &QAction::triggered, this, [this, scenario] { emit chosen(scenario); });
    m_starts << start;
    QToolButton* button = buttonFor(start);
    button->setAccessibleName(tr("Demonstrate: %1").arg(scenario.title));

    auto* card = new QFrame;
    card->setProperty("card", true);
    QVBoxLayout* column = startCard(card, scenario.icon, scenario.title);
    column->addWidget(paragraph("whatHappens", scenario.whatHappens));
    for (const auto& [caption, words] :
         {std::pair{tr("Watch"), scenario.whatToWatch},
          {scenario.isAboutBehaviour ? tr("Watched by") : tr("Stopped by"), scenario.control}}) {
        column->addSpacing(12);
        column->addWidget(plainLabel("caption", caption, Emphasis::Muted));
        column->addWidget(paragraph("cardText", words));
    }
    column->addStretch();
    column->addSpacing(6);
    column->addWidget(button, 0, Qt::AlignLeft);
    return card;
}

} // namespace mayfly::ui
