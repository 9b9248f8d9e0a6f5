#include "ui/ReplayScreen.h"

#include "base/Text.h"
#include "base/Time.h"
#include "ui/OutputPane.h"
#include "ui/TerminalView.h"

#include <QBoxLayout>

namespace mayfly::ui {

ReplayScreen::ReplayScreen(std::vector<Moment> moments, std::array<std::string, 2> streams)
    : m_moments(std::move(moments))
    , m_streams(std::move(streams))
{
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(1, 1, 1, 1);
    if (!m_moments.empty() && m_moments.back().terminal)
        frame->addWidget(m_terminal = new TerminalView);
    else
        frame->addWidget(m_lines = new OutputPane);
    connect(&m_catchingUp, &QTimer::timeout, this, &ReplayScreen::catchUp);
    rewind();
}

void ReplayScreen::goTo(size_t moments)
{
    if (moments < m_wanted)
        rewind();
    m_wanted = moments;
    m_catchingUp.start(0);
}

void ReplayScreen::rewind()
{
    m_reached = 0;
    m_printed = {};
    if (m_terminal) {
        m_terminal->reset();
        m_terminal->setReadOnly(true);
        m_terminal->fixTerminalSize(m_moments.front().terminal.value_or(TerminalSize()));
    } else {
        m_backlog = std::make_shared<OutputBacklog>();
        m_lines->view().follow(m_backlog);
    }
}

void ReplayScreen::catchUp()
{
    for (const Deadline turnEnds = 10ms; m_reached < m_wanted && !turnEnds.passed();) {
        const Moment& moment = m_moments.at(m_reached);
        if (print(Stream::Stdout, moment.stdoutBytes) || print(Stream::Stderr, moment.stderrBytes))
            continue;
        if (m_terminal && moment.terminal && m_reached > 0 &&
            moment.terminal != m_moments.at(m_reached - 1).terminal)
            m_terminal->fixTerminalSize(*moment.terminal);
        ++m_reached;
    }
    if (m_reached == m_wanted)
        m_catchingUp.stop();
    if (m_lines && m_reached == m_moments.size())
        m_backlog->finish();
}

bool ReplayScreen::print(Stream stream, int64_t upTo)
{
    const std::string& bytes = m_streams.at(static_cast<size_t>(stream));
    int64_t& printed = m_printed.at(static_cast<size_t>(stream));
    const int64_t length = std::min({upTo, std::ssize(bytes), printed + 8 * kib}) - printed;
    if (length <= 0)
        return false;
    if (m_terminal)
        m_terminal->feed(bytes.substr(printed, length));
    else
        m_backlog->add({stream, bytes.substr(printed, length)});
    printed += length;
    return true;
}

} // namespace mayfly::ui
