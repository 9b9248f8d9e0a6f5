#pragma once

#include "gateway/GatewayProtocol.h"
#include "gateway/Scrubber.h"
#include "transport/Head.h"

namespace mayfly::gateway {

/// The secrets that a run has on lease: how they get into requests, and how they are kept out of responses.
class Vault {
public:
    explicit Vault(std::vector<Loan> loans);

    /// Only for a request that leaves over TLS verified for `host`. Gives the names of the secrets put in.
    std::vector<std::string> substitute(Head& request, const std::string& host) const;

    /// Asks for a response that can be searched: whole, and not compressed.
    void askForPlainAnswer(Head& request) const;
    /// Scrubs the head. Refuses a response whose body could hide a secret.
    Status screen(Head& response) const;
    [[nodiscard]] Scrubber scrubber() const { return Scrubber(m_spellings); }

private:
    std::vector<Loan> m_loans;
    std::vector<std::string> m_spellings;
};

} // namespace mayfly::gateway
