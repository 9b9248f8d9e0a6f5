#pragma once

#include "records/Recording.h"
#include "ui/OutputBacklog.h"

#include <QTimer>
#include <QWidget>

namespace mayfly::ui {

class OutputPane;
class TerminalView;

/// A tool's output, or its terminal, as it stood at any moment of its recording.
class ReplayScreen : public QWidget {
public:
    ReplayScreen(std::vector<Moment> moments, std::array<std::string, 2> streams);

    /// Gets there a little at a time, and from the beginning if that is backwards.
    void goTo(size_t moments);

private:
    void rewind();
    void catchUp();
    /// False if the stream has got that far already.
    bool print(Stream stream, int64_t upTo);

    std::vector<Moment> m_moments;
    std::array<std::string, 2> m_streams;
    std::array<int64_t, 2> m_printed{};
    size_t m_reached = 0;
    size_t m_wanted = 0;
    QTimer m_catchingUp;
    /// One of these two is null.
    OutputPane* m_lines = nullptr;
    TerminalView* m_terminal = nullptr;
    std::shared_ptr<OutputBacklog> m_backlog;
};

} // namespace mayfly::ui
