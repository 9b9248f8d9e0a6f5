#pragma once

#include "ui/Page.h"

#include <QIcon>

namespace mayfly::ui {

/// One tab of the Run page, other than the first. Its window title and icon are the tab's.
class RunTab : public Page {
    Q_OBJECT

public:
    [[nodiscard]] virtual bool isLive() const { return false; }
    /// Then it needs the room that the form takes.
    [[nodiscard]] virtual bool isForAudience() const { return false; }

signals:
    void phaseChanged();
};

} // namespace mayfly::ui
