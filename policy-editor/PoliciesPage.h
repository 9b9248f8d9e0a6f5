#pragma once

#include "ui/Hub.h"
#include "ui/TabbedPage.h"

namespace mayfly::editor {

/// All that decides what may run, a tab each: policies, the keys that sign them and the images that they pin.
class PoliciesPage : public ui::TabbedPage {
    Q_OBJECT

public:
    explicit PoliciesPage(ui::Hub& hub);
};

} // namespace mayfly::editor
