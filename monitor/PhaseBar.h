#pragma once

#include "records/RunResult.h"

#include <QWidget>

namespace mayfly::monitor {

/// Where one run's time went: a bar in proportion, with each phase's name and time below it.
class PhaseBar : public QWidget {
    Q_OBJECT

public:
    PhaseBar();

    void present(std::vector<PhaseTime> phases);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString captionOf(const PhaseTime& time);

    std::vector<PhaseTime> m_phases;
};

} // namespace mayfly::monitor
