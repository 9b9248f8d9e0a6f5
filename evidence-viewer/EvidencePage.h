#pragma once

#include "ui/Hub.h"
#include "ui/Page.h"

namespace mayfly::viewer {

class EvidencePage : public ui::Page {
    Q_OBJECT

public:
    explicit EvidencePage(ui::Hub& hub);

    [[nodiscard]] Commands commands() const override;

private:
    ui::Hub& m_hub;
};

} // namespace mayfly::viewer
