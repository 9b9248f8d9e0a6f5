#include "console/Sidebar.h"

#include "ui/Controls.h"
#include "ui/Theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QStyle>

namespace mayfly {

Sidebar::Sidebar()
    : m_places(new QActionGroup(this))
{
    setObjectName("sidebar");
    setAttribute(Qt::WA_StyledBackground);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 10, 6, 10);
    column->setSpacing(4);

    const auto add = [&](Place place, const char* name, const QString& title, std::string_view icon) {
        QAction* action =
            ui::makeAction(this, name, title, {Qt::CTRL | Qt::Key(Qt::Key_1 + static_cast<int>(place))});
        action->setIcon(ui::theme::icon(icon));
        action->setIconVisibleInMenu(false);
        action->setCheckable(true);
        m_places->addAction(action);
        connect(action, &QAction::triggered, this, [this, place] { emit chosen(place); });

        QToolButton* button = ui::buttonFor(action);
        button->setProperty("framed", false);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({24, 24});
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        column->addWidget(button);
    };
    add(Place::Run, "goToRun", tr("&Run"), "launch");
    add(Place::Monitor, "goToMonitor", tr("&Monitor"), "pulse");
    add(Place::Policies, "goToPolicies", tr("&Policies"), "shield");
    add(Place::Evidence, "goToEvidence", tr("&Evidence"), "record");
    add(Place::Scenarios, "goToScenarios", tr("&Scenarios"), "easel");
    add(Place::Servers, "goToServers", tr("M&CP"), "plug");
    column->addStretch();
}

QList<QAction*> Sidebar::commands() const
{
    return m_places->actions();
}

QString Sidebar::nameOf(Place place) const
{
    return commands().at(static_cast<int>(place))->text();
}

void Sidebar::setCurrent(Place place)
{
    commands().at(static_cast<int>(place))->setChecked(true);
}

void Sidebar::setPractising(bool practising)
{
    setProperty("practising", practising);
    style()->unpolish(this);
    style()->polish(this);
    update();
}

} // namespace mayfly
