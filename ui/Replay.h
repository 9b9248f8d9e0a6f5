#pragma once

#include "base/Time.h"
#include "records/Behaviour.h"
#include "records/Recording.h"

namespace mayfly::ui {

/// A finished run as frames in order, each with how much of its record had happened by then.
class Replay {
public:
    struct Frame {
        /// Since the run was received.
        Milliseconds at{};
        size_t states = 0;
        size_t samples = 0;
        size_t moments = 0;
        /// Stepping stops here. The frames between two steps are only seen in passing.
        bool isStep = false;
        /// What came to light at this very step.
        std::optional<Finding> finding;
    };

    /// Without a recording, as in early evidence, all output is shown at once when the tool ends.
    Replay(const RunResult& result, std::optional<Recording> recording, const Behaviour& behaviour = {});

    /// There is at least one.
    [[nodiscard]] const std::vector<Frame>& frames() const { return m_frames; }
    [[nodiscard]] const Recording& recording() const { return m_recording; }

    /// The nearest step on that side, or the first or last frame.
    [[nodiscard]] size_t stepAfter(size_t frame) const;
    [[nodiscard]] size_t stepBefore(size_t frame) const;
    /// How long to show a frame: a state long enough to read, and the tool at its own pace without long
    /// waits.
    [[nodiscard]] Milliseconds dwellOn(size_t frame) const;

private:
    void addWhatTheToolDid();
    void addFindings(const Behaviour& behaviour, size_t running);

    Recording m_recording;
    std::vector<Frame> m_frames;
};

} // namespace mayfly::ui
