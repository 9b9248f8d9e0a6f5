#pragma once

#include <atomic>
#include <cstdint>
#include <string>

#define ZLIB_CONST
#include <zlib.h>

namespace mayfly::gateway {

/// The beginning of what a stream holds, if it is gzip or zlib.
class Inflater {
public:
    /// What it inflates is taken from `allowance`, which many share.
    explicit Inflater(std::atomic<int64_t>& allowance);
    Inflater(const Inflater&) = delete;
    ~Inflater() { inflateEnd(&m_stream); }

    void add(std::string_view bytes);
    [[nodiscard]] const std::string& content() const { return m_content; }

private:
    std::atomic<int64_t>& m_allowance;
    z_stream m_stream{};
    bool m_going = false;
    std::string m_content;
};

} // namespace mayfly::gateway
