#pragma once

#include <stdexcept>

namespace mayfly {

/// For a call whose arguments leave OpenSSL nothing to fail for but want of memory or entropy.
template <class Outcome>
Outcome sure(Outcome outcome)
{
    if (!outcome)
        throw std::runtime_error("OpenSSL failed to make a certificate");
    return outcome;
}

} // namespace mayfly
