#include "base/Time.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <ctime>

namespace mayfly {

int Deadline::pollTimeout() const
{
    const int64_t left = std::chrono::ceil<Milliseconds>(m_at - Clock::now()).count();
    return static_cast<int>(std::clamp<int64_t>(left, 0, INT_MAX));
}

int64_t Stopwatch::elapsedMs() const
{
    return std::chrono::duration_cast<Milliseconds>(Deadline::Clock::now() - m_start).count();
}

std::string timestamp(WallTime time)
{
    const time_t seconds = std::chrono::system_clock::to_time_t(time);
    tm utc{};
    gmtime_r(&seconds, &utc);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", utc.tm_year + 1900, utc.tm_mon + 1,
                       utc.tm_mday, utc.tm_hour, utc.tm_min, utc.tm_sec,
                       time.time_since_epoch() / 1ms % 1000);
}

std::string shortTime(const std::string& timestamp)
{
    std::string text = timestamp.substr(0, timestamp.find('.'));
    std::replace(text.begin(), text.end(), 'T', ' ');
    return text;
}

std::optional<WallTime> parseTimestamp(std::string_view text)
{
    std::string full(text);
    if (full.find('T') == std::string::npos)
        full += "T00:00:00Z";

    Milliseconds fraction{};
    if (const size_t dot = full.find('.'); dot != std::string::npos) {
        const size_t digits = std::min(full.find_first_not_of("0123456789", dot + 1), full.size()) - dot - 1;
        if (dot != std::string_view("2030-01-31T12:00:00").size() || digits == 0)
            return std::nullopt;
        fraction = Milliseconds(std::stoi((full.substr(dot + 1, digits) + "000").substr(0, 3)));
        full.erase(dot, digits + 1);
    }

    tm parts{};
    const char* end = strptime(full.c_str(), "%Y-%m-%dT%H:%M:%S%z", &parts);
    if (end != full.c_str() + full.size())
        return std::nullopt;
    const Seconds offset(parts.tm_gmtoff);
    const int day = parts.tm_mday;
    const Seconds sinceEpoch(timegm(&parts));
    if (parts.tm_mday != day) // timegm turns 30 February into March
        return std::nullopt;
    // The clock ends in 2262, and people write 9999 for "never".
    constexpr Seconds horizon = std::chrono::years(290);
    return WallTime(std::clamp(sinceEpoch - offset, -horizon, horizon)) + fraction;
}

} // namespace mayfly
