#pragma once

#include "ui/Page.h"
#include "ui/Scenario.h"

namespace mayfly::ui {

/// The gallery of demonstrations.
class ScenariosPage : public Page {
    Q_OBJECT

public:
    ScenariosPage();

    [[nodiscard]] Commands commands() const override { return {m_starts}; }

signals:
    void chosen(const mayfly::ui::Scenario& scenario);

private:
    QWidget* makeCard(const Scenario& scenario);

    QList<QAction*> m_starts;
};

} // namespace mayfly::ui
