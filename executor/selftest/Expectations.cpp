#include "selftest/Expectations.h"

#include "records/Summary.h"

namespace mayfly::selftest {

Failure unexpected(std::string_view expected, std::string_view seen)
{
    return refuse("expected {}, but saw {}", expected, seen);
}

std::string describe(const Transcript& run)
{
    constexpr size_t longestQuote = 300;
    const std::string_view err = trimmed(run.err);
    std::string words = fmt::format("{} with the outcome {} ({})", nameOf(run.status.value_or(run.state)),
                                    run.outcome ? nameOf(*run.outcome) : "missing", summaryOf(run));
    if (!err.empty())
        words +=
            fmt::format(" and on stderr \"{}\"", err.substr(err.size() - std::min(err.size(), longestQuote)));
    return words;
}

Status expectText(std::string_view what, std::string_view expected, std::string_view seen)
{
    if (seen == expected)
        return {};
    // The lines on which they agree would only hide the difference.
    const std::string_view agreed(seen.begin(), std::ranges::mismatch(seen, expected).in1);
    const size_t line = agreed.rfind('\n') + 1;
    return unexpected(
        fmt::format("{} to {} \"{}\"", what, line == 0 ? "be" : "end in", expected.substr(line)),
        fmt::format("\"{}\"", seen.substr(line, kib)));
}

Status expectBetween(std::string_view what, int64_t least, int64_t most, int64_t seen)
{
    if (seen < least || seen > most)
        return unexpected(least == most ? fmt::format("{} to be {}", what, least)
                                        : fmt::format("{} to be from {} to {}", what, least, most),
                          std::to_string(seen));
    return {};
}

Status expectAbsent(const Path& file)
{
    return isPresent(file) ? unexpected("nothing to be written outside", file.native()) : Status();
}

Status expectEnding(const Transcript& run, RunState status, Outcome outcome)
{
    if (run.status != status || run.outcome != outcome ||
        run.cleanup.absent == (status == RunState::CleanupFailed))
        return unexpected(
            fmt::format("{} to end as {} with the outcome {}", run.tool, nameOf(status), nameOf(outcome)),
            describe(run));
    return {};
}

Status expectSuccess(const Transcript& run, std::string_view output)
{
    TRY(expectEnding(run, RunState::Succeeded));
    TRY(expectText("the output of " + run.tool, output, run.out));
    return expectText("the limits that it reached", "", join(run.limitsReached));
}

Status expectRejection(const Transcript& run, std::string_view reason)
{
    if (run.status != RunState::Rejected || !mentions(run.reason.value_or(""), reason) ||
        run.reached(RunState::Provisioning) || !run.cleanup.absent)
        return unexpected(fmt::format("{} to be refused before boot with \"{}\"", run.tool, reason),
                          describe(run));
    return {};
}

} // namespace mayfly::selftest
