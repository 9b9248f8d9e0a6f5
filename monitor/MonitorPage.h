#pragma once

#include "ui/Hub.h"
#include "ui/Page.h"

namespace mayfly::monitor {

class MonitorPage : public ui::Page {
    Q_OBJECT

public:
    explicit MonitorPage(ui::Hub& hub);

    [[nodiscard]] Commands commands() const override;

private:
    ui::Hub& m_hub;
};

} // namespace mayfly::monitor
