#include "evidence/Histogram.h"

namespace mayfly::runs {

Histogram Histogram::spanning(UnixTime earliest, UnixTime latest, const Period& bounds)
{
    constexpr int64_t minute = 60;
    constexpr int64_t hour = 60 * minute;
    constexpr int64_t day = 24 * hour;
    constexpr int64_t mostBars = 90;

    const UnixTime last = std::min(latest, bounds.until - 1);
    const UnixTime first = std::max(std::min(earliest, last - minute + 1), bounds.from);
    Histogram histogram;
    if (first > last)
        return histogram;
    for (const int64_t step : std::initializer_list<int64_t>{
             1,          2,           5,           15,       30,       minute,   2 * minute,
             5 * minute, 15 * minute, 30 * minute, hour,     3 * hour, 6 * hour, 12 * hour,
             day,        2 * day,     7 * day,     14 * day, 30 * day, 90 * day, 365 * day}) {
        histogram.step = step;
        if (last / step - first / step < mostBars)
            break;
    }
    histogram.start = first - first % histogram.step;
    histogram.bars.resize(static_cast<size_t>((last - histogram.start) / histogram.step + 1));
    return histogram;
}

void Histogram::add(UnixTime received, Bar counts)
{
    if (received < start || (received - start) / step >= std::ssize(bars))
        return;
    Bar& bar = bars[static_cast<size_t>((received - start) / step)];
    bar.runs += counts.runs;
    bar.notPassed += counts.notPassed;
}

Period Histogram::periodOf(int64_t firstBar, int64_t lastBar) const
{
    return {start + firstBar * step, start + (lastBar + 1) * step};
}

} // namespace mayfly::runs
