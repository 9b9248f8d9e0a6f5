#include "ui/StageStrip.h"

#include "base/Time.h"
#include "records/Summary.h"
#include "ui/Controls.h"
#include "ui/StateWords.h"

#include <QPainter>

namespace mayfly::ui {
namespace {

constexpr int shapeSide = 22;
constexpr int gap = 6;

struct StageSpan {
    const char* name;
    RunState lastState;
};

/// RunState lists the main path first, in order, so each stage is a stretch of it.
constexpr std::array<StageSpan, 6> spans{{
    {QT_TRANSLATE_NOOP("mayfly::ui::StageStrip", "Admit"), RunState::Queued},
    {QT_TRANSLATE_NOOP("mayfly::ui::StageStrip", "Provision"), RunState::Initializing},
    {QT_TRANSLATE_NOOP("mayfly::ui::StageStrip", "Run"), RunState::Running},
    {QT_TRANSLATE_NOOP("mayfly::ui::StageStrip", "Collect"), RunState::ValidatingOutput},
    {QT_TRANSLATE_NOOP("mayfly::ui::StageStrip", "Destroy"), RunState::Cleaning},
    {QT_TRANSLATE_NOOP("mayfly::ui::StageStrip", "Verify"), RunState::VerifyingCleanup},
}};

/// Nothing for a state that is an ending rather than a step.
std::optional<size_t> stageOf(RunState state)
{
    for (size_t index = 0; index < spans.size(); ++index) {
        if (state <= spans.at(index).lastState)
            return index;
    }
    return std::nullopt;
}

} // namespace

struct StageStrip::Stage {
    QString name;
    bool reached = false;
    bool current = false;
    std::chrono::duration<double> time{};
    std::optional<RunState> cutShortBy;

    [[nodiscard]] QIcon shape() const
    {
        if (cutShortBy)
            return theme::icon(toneOf(*cutShortBy).value_or(Tone::Danger));
        if (current)
            return theme::icon("current", Colour::Accent);
        return reached ? theme::icon(Tone::Good) : theme::icon("pending", Colour::Border);
    }
};

StageStrip::StageStrip()
{
    setObjectName("stages");
    setAccessibleName(tr("Stages of the run"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&m_clock, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

QSize StageStrip::sizeHint() const
{
    return {0, shapeSide + gap + 2 * fontMetrics().lineSpacing() + 4};
}

void StageStrip::begin()
{
    m_states = {{RunState::Received, timestamp()}};
    m_clock.start(200ms);
    refresh();
}

void StageStrip::enter(const StateChange& change)
{
    m_states.push_back(change);
    refresh();
}

void StageStrip::finish(std::vector<StateChange> states)
{
    m_states = std::move(states);
    m_clock.stop();
    refresh();
}

void StageStrip::finishAs(RunState ending)
{
    // The stage in which a run was lost did not finish either.
    if (ending == RunState::CleanupFailed)
        m_states.push_back({RunState::Interrupted, timestamp()});
    m_states.push_back({ending, timestamp()});
    m_clock.stop();
    refresh();
}

std::vector<StageStrip::Stage> StageStrip::stages() const
{
    std::vector<Stage> all;
    all.reserve(spans.size());
    for (const StageSpan& span : spans)
        all.push_back({.name = tr(span.name)});

    const WallTime now = std::chrono::system_clock::now();
    Stage* latest = &all.front();
    std::optional<WallTime> since;
    for (const StateChange& change : m_states) {
        const WallTime at = parseTimestamp(change.at).value_or(now);
        latest->time += at - since.value_or(at);
        since = at;
        // The final status follows verification, but only a failed cleanup is verification's own.
        if (const auto index = stageOf(change.state))
            latest = &all.at(*index);
        else if (change.state == RunState::CleanupFailed)
            all.back().cutShortBy = change.state;
        else if (latest != &all.back() && !latest->cutShortBy)
            latest->cutShortBy = change.state;
        latest->reached = true;
    }
    if (m_clock.isActive()) {
        latest->current = true;
        latest->time += now - since.value_or(now);
    }
    return all;
}

QString StageStrip::captionOf(const Stage& stage) const
{
    QString time = briefly(std::max(std::chrono::duration_cast<Milliseconds>(stage.time), 0ms));
    if (stage.cutShortBy)
        return tr("%1, %2").arg(worded(inWords(*stage.cutShortBy)), time);
    if (stage.current && m_states.back().state == RunState::Queued)
        return tr("queued, %1").arg(time);
    if (stage.reached)
        return time;
    return m_clock.isActive() || m_states.empty() ? QString() : tr("skipped");
}

void StageStrip::refresh()
{
    QStringList parts;
    for (const Stage& stage : stages()) {
        if (stage.current)
            parts << tr("%1: now").arg(stage.name);
        else if (const QString caption = captionOf(stage); !caption.isEmpty())
            parts << tr("%1: %2").arg(stage.name, caption);
    }
    setAccessibleDescription(parts.join("; "));
    update();
}

void StageStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const std::vector<Stage> all = stages();
    const int cellWidth = width() / static_cast<int>(all.size());
    const int lineHeight = fontMetrics().lineSpacing();
    QRect cell(0, 0, cellWidth, height());
    for (const Stage& stage : all) {
        const QRect shape(cell.center().x() - shapeSide / 2, 2, shapeSide, shapeSide);
        if (&stage != &all.front()) {
            const QRect link(shape.right() + gap - cellWidth, shape.center().y(),
                             cellWidth - shapeSide - 2 * gap + 2, 2);
            painter.fillRect(link, theme::colour(stage.reached ? Colour::Muted : Colour::Border));
        }
        stage.shape().paint(&painter, shape);

        const QRect nameArea(cell.left(), shape.bottom() + gap, cellWidth, lineHeight);
        QFont nameFont = font();
        nameFont.setBold(stage.current);
        painter.setFont(nameFont);
        painter.setPen(theme::colour(stage.reached ? Colour::Text : Colour::Muted));
        painter.drawText(nameArea, Qt::AlignCenter, stage.name);
        painter.setFont(font());
        painter.setPen(theme::colour(stage.current ? Colour::Accent : Colour::Muted));
        painter.drawText(nameArea.translated(0, lineHeight), Qt::AlignCenter, captionOf(stage));
        cell.translate(cellWidth, 0);
    }
}

} // namespace mayfly::ui
