#pragma once

#include "ui/Hub.h"
#include "ui/Page.h"

namespace mayfly::editor {

class PoliciesTab : public ui::Page {
    Q_OBJECT

public:
    explicit PoliciesTab(ui::Hub&) { setObjectName("policiesTab"); }

    [[nodiscard]] Commands commands() const override { return {}; }
};

} // namespace mayfly::editor
