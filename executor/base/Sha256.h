#pragma once

#include "base/Fd.h"

#include <memory>

struct SHA256state_st;

namespace mayfly {

class Sha256 {
public:
    Sha256();
    ~Sha256();

    Sha256& add(std::string_view bytes);
    /// Each of these ends the computation.
    std::string raw();
    std::string hex();

private:
    std::unique_ptr<SHA256state_st> m_state;
};

std::string sha256Hex(std::string_view bytes);
Result<std::string> sha256Hex(const FileRange& range);

/// 64 lower-case hex digits.
bool isSha256Hex(std::string_view text);

} // namespace mayfly
