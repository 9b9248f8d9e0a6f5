#pragma once

#include "records/Activity.h"
#include "ui/Plot.h"

class QGridLayout;
class QLabel;
class QProgressBar;

namespace mayfly::monitor {

/// How much of the host the runs take, and how long the latest took to start and to be cleaned up.
class HostPanel : public QWidget {
    Q_OBJECT

public:
    HostPanel();

    void showLoad(const Activity& activity, int64_t sparesReady);
    /// Newest first.
    void showTrends(const std::vector<RunResult>& runs);

private:
    struct Meter {
        QProgressBar* bar;
        QLabel* reading;

        void read(const Share& share, const QString& words) const;
    };

    Meter addMeter(const char* name, const QString& title);
    /// Plots the time between two states, for each run that passed both.
    static void plotTrend(ui::Plot& plot, const std::vector<RunResult>& runs, RunState from,
                          std::optional<RunState> to);

    QGridLayout* m_card;
    Meter m_vcpus;
    Meter m_memory;
    QLabel* m_note;
    ui::Plot* m_starts;
    ui::Plot* m_cleanups;
};

} // namespace mayfly::monitor
