#pragma once

#include "policy/Policy.h"
#include "records/Recording.h"
#include "ui/Plot.h"

#include <QTimer>

namespace mayfly::ui {

/// A run's CPU time, memory, disk, processes and output against their limits, in a row, a column or a grid as
/// the room allows. Changes are drawn together a moment later, and only while it is on screen.
class UsageCharts : public QWidget {
    Q_OBJECT

public:
    UsageCharts();

    void setLimits(const Limits& limits);
    /// The same, in the units of usage. Nothing for a run that no policy has authorized.
    void setCeilings(const std::optional<Usage>& ceilings);
    /// A live run's next sample.
    void add(const Usage& sample);
    /// Replaces the samples. A replay gives the first part of a recording.
    void show(const Recording& recording);
    using QWidget::show;
    /// Marks those that came after RUNNING.
    void setStates(const std::vector<StateChange>& states);
    /// Marks a finished run's states, and reads its totals and peaks instead of its last sample.
    void finish(const RunResult& result);
    /// Forgets all but the limits.
    void clear();

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent*) override;
    void showEvent(QShowEvent*) override;

private:
    void drawSoon();
    void draw();
    /// What the five charts have in common.
    [[nodiscard]] Plot::Content timeline(const std::vector<Usage>& samples, int64_t periodMs) const;

    std::vector<Plot*> m_plots;
    std::optional<Usage> m_ceilings;
    /// Keeps a long live run's samples to a bounded number.
    Recorder m_live;
    std::optional<Recording> m_recorded;
    std::optional<Usage> m_reading;
    std::vector<Plot::Mark> m_marks;
    QTimer m_delay;
};

} // namespace mayfly::ui
