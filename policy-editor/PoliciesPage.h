#pragma once

#include "ui/Hub.h"
#include "ui/Page.h"

namespace mayfly::editor {

class PoliciesPage : public ui::Page {
    Q_OBJECT

public:
    explicit PoliciesPage(ui::Hub& hub);

    [[nodiscard]] Commands commands() const override;

private:
    ui::Hub& m_hub;
};

} // namespace mayfly::editor
