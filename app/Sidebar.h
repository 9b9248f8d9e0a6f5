#pragma once

#include "console/Workspace.h"

class QActionGroup;

namespace mayfly {

/// Leads to each place.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    Sidebar();

    [[nodiscard]] QList<QAction*> commands() const;
    [[nodiscard]] QString nameOf(Place place) const;
    void setCurrent(Place place);
    void setPractising(bool practising);

signals:
    void chosen(mayfly::Place place);

private:
    QActionGroup* m_places;
};

} // namespace mayfly
