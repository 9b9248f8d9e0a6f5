#pragma once

#include "records/RunResult.h"

#include <QTimer>
#include <QWidget>

namespace mayfly::ui {

/// The lifecycle as six stages in a row: where a run is, how long each took, and where it was cut short.
/// Its accessible description says the same in words.
class StageStrip : public QWidget {
    Q_OBJECT

public:
    StageStrip();

    /// A new run, which is being admitted from now.
    void begin();
    void enter(const StateChange& change);
    /// Replaces what was seen live with the run's record.
    void finish(std::vector<StateChange> states);
    /// The run ended without a record, in the given way.
    void finishAs(RunState ending);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent*) override;

private:
    struct Stage;

    [[nodiscard]] std::vector<Stage> stages() const;
    [[nodiscard]] QString captionOf(const Stage& stage) const;
    void refresh();

    std::vector<StateChange> m_states;
    /// Active while the run is live.
    QTimer m_clock;
};

} // namespace mayfly::ui
