#include "ui/UsageCharts.h"

#include "base/Text.h"
#include "policy/Ceilings.h"
#include "ui/Controls.h"
#include "ui/StateWords.h"

#include <QLocale>

namespace mayfly::ui {
namespace {

constexpr int chartSpacing = 8;

struct Gauge {
    const char* name;
    const char* title;
    int64_t Usage::*used;
    QString (*inWords)(int64_t);
};

constexpr auto gauges = std::to_array<Gauge>({
    {"cpuChart", QT_TRANSLATE_NOOP("mayfly::ui::UsageCharts", "CPU"), &Usage::cpuMs,
     [](int64_t ms) { return briefly(Milliseconds(ms)); }},
    {"memoryChart", QT_TRANSLATE_NOOP("mayfly::ui::UsageCharts", "Memory"), &Usage::memoryBytes, shownSize},
    {"diskChart", QT_TRANSLATE_NOOP("mayfly::ui::UsageCharts", "Disk"), &Usage::diskBytes, shownSize},
    {"processesChart", QT_TRANSLATE_NOOP("mayfly::ui::UsageCharts", "Processes"), &Usage::processes,
     [](int64_t count) { return QLocale().toString(count); }},
    {"outputChart", QT_TRANSLATE_NOOP("mayfly::ui::UsageCharts", "Output"), &Usage::outputBytes, shownSize},
});

} // namespace

UsageCharts::UsageCharts()
{
    setObjectName("usageCharts");
    setAccessibleName(tr("Usage against the limits"));
    for (const Gauge& gauge : gauges)
        m_plots.emplace_back(new Plot(gauge.name, tr(gauge.title)))->setParent(this);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &UsageCharts::draw);
}

void UsageCharts::setLimits(const Limits& limits)
{
    setCeilings(ceilingsOf(limits));
}

void UsageCharts::setCeilings(const std::optional<Usage>& ceilings)
{
    m_ceilings = ceilings;
    drawSoon();
}

void UsageCharts::add(const Usage& sample)
{
    m_recorded.reset();
    m_live.noteSample(sample);
    m_reading = sample;
    drawSoon();
}

void UsageCharts::show(const Recording& recording)
{
    m_recorded = Recording{recording.samplePeriodMs, recording.samples};
    m_reading = recording.samples.empty() ? std::nullopt : std::optional(recording.samples.back());
    drawSoon();
}

void UsageCharts::setStates(const std::vector<StateChange>& states)
{
    m_marks.clear();
    QStringList legend;
    std::optional<WallTime> start;
    for (const StateChange& change : states) {
        const std::optional<WallTime> at = parseTimestamp(change.at);
        if (start && at) {
            const auto after = std::chrono::round<Milliseconds>(*at - *start);
            m_marks.push_back(
                {static_cast<double>(after.count()), titleOf(change.state), toneOf(change.state)});
            legend << tr("%1 at %2.").arg(titleOf(change.state), briefly(after));
        }
        if (change.state == RunState::Running)
            start = at;
    }
    setToolTip(plainToolTip(legend.join(u' ')));
    drawSoon();
}

void UsageCharts::finish(const RunResult& result)
{
    if (result.receipts.execution)
        m_reading = result.usage;
    setStates(result.states);
}

void UsageCharts::clear()
{
    m_live = {};
    m_recorded.reset();
    m_reading.reset();
    setStates({});
}

void UsageCharts::drawSoon()
{
    if (isVisible() && !m_delay.isActive())
        m_delay.start(50ms);
}

Plot::Content UsageCharts::timeline(const std::vector<Usage>& samples, int64_t periodMs) const
{
    Plot::Content content{.lastX = m_marks.empty() ? 5000 : std::max(m_marks.back().x, 1.0),
                          .marks = m_marks};
    for (size_t next = 1; next < samples.size(); ++next) {
        const auto from = static_cast<double>(samples[next - 1].wallMs);
        const auto to = static_cast<double>(samples[next].wallMs);
        if (to - from > 2 * static_cast<double>(periodMs))
            content.gaps.push_back({from, to});
    }
    if (!samples.empty())
        content.lastX = std::max(content.lastX, static_cast<double>(samples.back().wallMs));
    if (m_marks.empty())
        content.whenEmpty = tr("no samples");
    if (m_reading) {
        content.firstCaption = tr("start");
        content.lastCaption = briefly(
            std::chrono::round<Milliseconds>(std::chrono::duration<double, std::milli>(content.lastX)));
    }
    return content;
}

void UsageCharts::draw()
{
    const Recording& recording = m_recorded ? *m_recorded : m_live.recording();
    const Plot::Content common = timeline(recording.samples, recording.samplePeriodMs);
    for (size_t index = 0; index < gauges.size(); ++index) {
        const Gauge& gauge = gauges.at(index);
        Plot::Content content = common;
        for (const Usage& sample : recording.samples)
            content.points.emplace_back(sample.wallMs, sample.*gauge.used);
        const int64_t used = m_reading.value_or(Usage()).*gauge.used;
        content.reading = m_reading ? gauge.inWords(used) : QString();
        if (m_ceilings) {
            const int64_t limit = (*m_ceilings).*gauge.used;
            content.limit = limit;
            content.reading = m_reading ? tr("%1 of %2").arg(content.reading, gauge.inWords(limit))
                                        : tr("up to %1").arg(gauge.inWords(limit));
            if (used >= limit - limit / 10)
                content.tone = used >= limit ? Tone::Danger : Tone::Caution;
        }
        m_plots[index]->present(std::move(content));
    }
}

QSize UsageCharts::sizeHint() const
{
    return m_plots.front()->sizeHint() + QSize(60, 0);
}

QSize UsageCharts::minimumSizeHint() const
{
    return m_plots.front()->minimumSizeHint();
}

void UsageCharts::resizeEvent(QResizeEvent*)
{
    const int count = static_cast<int>(m_plots.size());
    const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
    // Width is what a reading needs, so height may fall further short of the ideal than width may.
    const QSizeF ideal = m_plots.front()->sizeHint();
    const int columns = std::ranges::max(std::array{1, 2, 3, count}, {}, [&](int candidate) {
        return std::min(width() / ideal.width() / candidate,
                        1.6 * height() / ideal.height() / rowsFor(candidate));
    });
    const QSize room = size() + QSize(chartSpacing, chartSpacing);
    const QSize cell(room.width() / columns, room.height() / rowsFor(columns));
    for (int index = 0; index < count; ++index) {
        QRect area(QPoint(index % columns * cell.width(), index / columns * cell.height()),
                   cell - QSize(chartSpacing, chartSpacing));
        if (index == count - 1 || index % columns == columns - 1)
            area.setRight(rect().right());
        m_plots[index]->setGeometry(area);
    }
}

void UsageCharts::showEvent(QShowEvent*)
{
    draw();
}

} // namespace mayfly::ui
