#include "monitor/HostPanel.h"

#include "base/Text.h"
#include "ui/Controls.h"
#include "ui/StateWords.h"

#include <QGridLayout>
#include <QProgressBar>

namespace mayfly::monitor {
namespace {

std::optional<WallTime> whenEntered(const RunResult& run, RunState state)
{
    const auto change = std::ranges::find(run.states, state, &StateChange::state);
    return change == run.states.end() ? std::nullopt : parseTimestamp(change->at);
}

} // namespace

HostPanel::HostPanel()
    : m_card(new QGridLayout)
    , m_vcpus(addMeter("vcpusTaken", tr("vCPUs")))
    , m_memory(addMeter("memoryTaken", tr("Memory")))
    , m_note(ui::plainLabel("capacityNote", {}, ui::Emphasis::Muted))
    , m_starts(new ui::Plot("startTrend", tr("Start")))
    , m_cleanups(new ui::Plot("cleanupTrend", tr("Cleanup")))
{
    auto* capacity = new QFrame;
    capacity->setProperty("card", true);
    capacity->setLayout(m_card);
    m_card->setContentsMargins(8, 6, 8, 6);
    m_card->setVerticalSpacing(4);
    m_card->setColumnStretch(1, 1);
    m_card->addWidget(m_note, m_card->rowCount(), 0, 1, 3);
    m_memory.bar->setToolTip(tr("Set aside for the memory and the disk of each VM"));
    m_starts->setToolTip(tr("From leaving the queue until the tool starts"));
    m_cleanups->setToolTip(tr("From ending the sandbox until its absence is proven"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(capacity, 0, 0, 1, 2);
    grid->addWidget(m_starts, 1, 0);
    grid->addWidget(m_cleanups, 1, 1);
    grid->setRowStretch(1, 1);
}

HostPanel::Meter HostPanel::addMeter(const char* name, const QString& title)
{
    const Meter meter{ui::make<QProgressBar>("meter", title), ui::plainLabel(name, {}, ui::Emphasis::Muted)};
    meter.bar->setTextVisible(false);
    meter.reading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    meter.reading->setMinimumWidth(fontMetrics().averageCharWidth() * 19);
    const int row = m_card->count() / 3;
    m_card->addWidget(ui::plainLabel("label", title, ui::Emphasis::Strong), row, 0);
    m_card->addWidget(meter.bar, row, 1);
    m_card->addWidget(meter.reading, row, 2);
    return meter;
}

void HostPanel::Meter::read(const Share& share, const QString& words) const
{
    bar->setValue(static_cast<int>(bar->maximum() * share.taken / std::max<int64_t>(share.total, 1)));
    reading->setText(words);
}

void HostPanel::showLoad(const Activity& activity, int64_t sparesReady)
{
    const auto size = [](int64_t mebibytes) {
        return mebibytes == 0 ? QString("0") : ui::shownSize(mebibytes * mib);
    };
    m_vcpus.read(activity.vcpus, tr("%1 of %2").arg(activity.vcpus.taken).arg(activity.vcpus.total));
    m_memory.read(activity.memoryMib,
                  tr("%1 of %2").arg(size(activity.memoryMib.taken), size(activity.memoryMib.total)));
    m_note->setText(tr("Spares ready: %1. Runs at once for each tenant: %2.")
                        .arg(sparesReady)
                        .arg(activity.tenantConcurrency));
}

void HostPanel::showTrends(const std::vector<RunResult>& runs)
{
    plotTrend(*m_starts, runs, RunState::Provisioning, RunState::Running);
    plotTrend(*m_cleanups, runs, RunState::Terminating, std::nullopt);
}

void HostPanel::plotTrend(ui::Plot& plot, const std::vector<RunResult>& runs, RunState from,
                          std::optional<RunState> to)
{
    std::vector<Milliseconds> times;
    for (const RunResult& run : runs) {
        // A run whose tool never started may have had no VM to clean up.
        if (!run.status || !run.reached(RunState::Running))
            continue;
        const auto began = whenEntered(run, from);
        const auto ended = to ? whenEntered(run, *to) : parseTimestamp(run.states.back().at);
        if (began && ended)
            times.insert(times.begin(), std::chrono::round<Milliseconds>(*ended - *began));
    }
    if (times.empty())
        return plot.present({.whenEmpty = tr("no runs yet")});

    // A bar for each, and room for more while there are few.
    ui::Plot::Content content{.lastX = std::max(static_cast<double>(times.size()), 12.0)};
    double left = 0;
    for (const Milliseconds time : times) {
        const auto top = static_cast<double>(time.count());
        const double right = left + 0.65;
        content.points << QPointF(left, 0) << QPointF(left, top) << QPointF(right, top) << QPointF(right, 0);
        left += 1;
    }
    content.firstCaption = tr("%n run(s)", nullptr, ui::asCount(times.size()));
    content.lastCaption = tr("last %1").arg(ui::briefly(times.back()));
    std::ranges::sort(times);
    content.reading =
        tr("median %1").arg(ui::briefly((times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2));
    plot.present(std::move(content));
}

} // namespace mayfly::monitor
