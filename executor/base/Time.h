#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mayfly {

using namespace std::chrono_literals;
using Milliseconds = std::chrono::milliseconds;
using Seconds = std::chrono::seconds;
using WallTime = std::chrono::system_clock::time_point;

/// A moment on the monotonic clock by which a wait must end.
class Deadline {
public:
    using Clock = std::chrono::steady_clock;

    /// Implicit, so that a wait can be given a plain duration.
    template <class Count, class Unit>
    Deadline(std::chrono::duration<Count, Unit> fromNow)
        : m_at(Clock::now() + fromNow)
    {
    }

    static Deadline never() { return {std::chrono::years(100)}; }

    [[nodiscard]] bool passed() const { return Clock::now() >= m_at; }
    [[nodiscard]] Clock::time_point at() const { return m_at; }
    [[nodiscard]] int pollTimeout() const;
    bool operator<(const Deadline& other) const { return m_at < other.m_at; }

private:
    Clock::time_point m_at;
};

class Stopwatch {
public:
    [[nodiscard]] int64_t elapsedMs() const;

private:
    Deadline::Clock::time_point m_start = Deadline::Clock::now();
};

/// RFC 3339 in UTC, to the millisecond.
std::string timestamp(WallTime time = std::chrono::system_clock::now());

/// "2030-01-31 12:00:00" for an RFC 3339 time in UTC.
std::string shortTime(const std::string& timestamp);

/// Reads RFC 3339, or a plain date, which means that day's first moment in UTC.
std::optional<WallTime> parseTimestamp(std::string_view text);

} // namespace mayfly
