#include "report/Charts.h"

#include "records/Summary.h"

namespace mayfly::report {
namespace {

constexpr double chartWidth = 280;
constexpr double chartHeight = 70;

struct Gauge {
    const char* name;
    int64_t Usage::*used;
    int64_t Limits::*limit;
    /// How many of the former's units make one of the latter's.
    double factor;
    std::string (*inWords)(int64_t);
};

std::string durationInWords(int64_t milliseconds)
{
    if (milliseconds < 1000)
        return fmt::format("{} ms", milliseconds);
    const bool isLong = milliseconds >= 120'000;
    return fmt::format("{:.3g} {}", static_cast<double>(milliseconds) / (isLong ? 60'000 : 1000),
                       isLong ? "min" : "s");
}

constexpr std::array<Gauge, 5> gauges{{
    {"CPU time", &Usage::cpuMs, &Limits::cpuSeconds, 1000, durationInWords},
    {"Memory", &Usage::memoryBytes, &Limits::memoryMib, mib, sizeInWords},
    {"Disk", &Usage::diskBytes, &Limits::diskMib, mib, sizeInWords},
    {"Processes", &Usage::processes, &Limits::processes, 1,
     [](int64_t count) { return std::to_string(count); }},
    {"Output", &Usage::outputBytes, &Limits::outputBytes, 1, sizeInWords},
}};

Element addPicture(Element parent, double width, double height, std::string_view description)
{
    return parent.add("svg")
        .set("viewBox", fmt::format("0 0 {} {}", width, height))
        .set("role", "img")
        .set("aria-label", description);
}

/// The line is lifted where samples were lost. Each stretch begins with a dot, so a lone sample shows.
std::string pathThrough(const Recording& recording, const Gauge& gauge, double duration, double top)
{
    std::string path;
    std::optional<int64_t> previousMs;
    for (const Usage& sample : recording.samples) {
        const bool joins = previousMs && sample.wallMs - *previousMs <= 3 * recording.samplePeriodMs;
        path +=
            fmt::format("{}{:.1f} {:.1f}{}", joins ? 'L' : 'M',
                        chartWidth * static_cast<double>(sample.wallMs) / duration,
                        chartHeight * (1 - static_cast<double>(sample.*gauge.used) / top), joins ? "" : "h0");
        previousMs = sample.wallMs;
    }
    return path;
}

void drawGauge(Element figure, const Gauge& gauge, const Dossier& run)
{
    const Usage& used = run.result.usage;
    const double limit = run.policy ? static_cast<double>(run.policy->limits.*gauge.limit) * gauge.factor : 0;
    const Element caption = figure.addText("figcaption", gauge.name);
    caption.addText("strong", gauge.inWords(used.*gauge.used));
    if (run.policy)
        caption.addText("span", "of " + gauge.inWords(static_cast<int64_t>(limit)), "muted");
    if (!run.recording || run.recording->samples.empty())
        return;

    const double top = std::max({limit, static_cast<double>(used.*gauge.used), 1.0});
    const double duration = static_cast<double>(std::max<int64_t>(used.wallMs, 1));
    const Element plot =
        addPicture(figure, chartWidth + 4, chartHeight + 22, fmt::format("{} over time", gauge.name))
            .add("g")
            .set("transform", "translate(2 4)");
    plot.add("rect", "plot").set("width", chartWidth).set("height", chartHeight);
    if (run.policy)
        plot.add("path", "limit")
            .set("d", fmt::format("M0 {:.1f}h{}", chartHeight * (1 - limit / top), chartWidth));
    plot.add("path", "series").set("d", pathThrough(*run.recording, gauge, duration, top));
    plot.addText("text", "0").set("y", chartHeight + 15);
    plot.addText("text", durationInWords(used.wallMs), "end").set("x", chartWidth).set("y", chartHeight + 15);
}

} // namespace

void drawTimeline(Element section, const std::vector<StateChange>& states)
{
    constexpr double width = 880;
    constexpr double rowHeight = 19;
    constexpr double barsLeft = 240;
    constexpr double barsWidth = 570;
    const auto millisecondsAt = [&](size_t index) {
        const auto timeOf = [](const StateChange& change) {
            return parseTimestamp(change.at).value_or(WallTime());
        };
        return std::max<int64_t>(
            (timeOf(states[std::min(index, states.size() - 1)]) - timeOf(states.front())) / 1ms, 0);
    };
    const double scale = barsWidth / static_cast<double>(std::max<int64_t>(millisecondsAt(states.size()), 1));
    const Element picture =
        addPicture(section, width, rowHeight * static_cast<double>(states.size()), "The time in each state");
    for (size_t index = 0; index < states.size(); ++index) {
        const StateChange& change = states[index];
        const int64_t spent = millisecondsAt(index + 1) - millisecondsAt(index);
        const double left = barsLeft + scale * static_cast<double>(millisecondsAt(index));
        const double length = std::max(scale * static_cast<double>(spent), 2.0);
        const Element row = picture.add("g").set(
            "transform", fmt::format("translate(0 {})", rowHeight * static_cast<double>(index) + 13));
        row.addText("text", change.at.substr(change.at.find('T') + 1));
        row.addText("text", inWords(change.state), "name").set("x", 110);
        const char* kind = change.state == RunState::Running    ? "running"
                           : change.state > RunState::Succeeded ? "mishap"
                                                                : "step";
        row.add("rect", kind)
            .set("x", left)
            .set("y", -10)
            .set("width", length)
            .set("height", 12)
            .set("rx", 1);
        if (index + 1 < states.size())
            row.addText("text", durationInWords(spent)).set("x", left + length + 6);
    }
}

void drawUsage(Element section, const Dossier& run)
{
    const Element charts = section.add("div", "charts");
    for (const Gauge& gauge : gauges)
        drawGauge(charts.add("figure"), gauge, run);
    charts.addText(
        "p",
        fmt::format(
            "The tool ran for {}. Each figure is a total or a peak, and a dashed line is the policy's limit. "
            "Memory, disk and processes are as the guest reported them.",
            durationInWords(run.result.usage.wallMs)),
        "muted");
}

} // namespace mayfly::report
