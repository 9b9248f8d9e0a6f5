#pragma once

#include "base/Poller.h"
#include "policy/Policy.h"

#include <future>
#include <map>

namespace mayfly {

/// Connects to listed hosts for one run, without ever blocking. A name is resolved once in the run, and each
/// address is checked against the policy just before it is dialled.
class Dialler {
public:
    struct Outcome {
        int64_t contact = 0;
        /// A refusal means that the policy allows none of the host's addresses.
        Result<Fd> socket;
        /// The last that was dialled.
        std::optional<std::string> address;
    };

    static Result<Dialler> create(const NetworkPolicy& policy);

    void dial(int64_t contact, const NetworkException& exception);
    /// Call it when `fd` is readable, and now and then for the sake of deadlines.
    std::vector<Outcome> takeOutcomes();
    void hangUp() { m_calls.clear(); }
    [[nodiscard]] int fd() const { return m_poller.fd(); }

private:
    using Addresses = std::shared_future<Result<std::vector<std::string>>>;

    struct Call {
        NetworkException exception;
        Addresses addresses;
        /// Of the look-up, and then of each address.
        Deadline deadline;
        size_t tried = 0;
        Fd socket;
        std::optional<std::string> address;
        Error failure;
    };

    Dialler(const NetworkPolicy& policy, Poller poller)
        : m_policy(policy)
        , m_poller(std::move(poller))
    {
    }

    Addresses addressesOf(const std::string& host);
    Result<bool> advance(Call& call) const;
    Status dialNext(Call& call) const;

    const NetworkPolicy& m_policy;
    Poller m_poller;
    /// Shared with the look-ups' threads, which cannot be interrupted and so may outlive the run.
    std::shared_ptr<Event> m_lookedUp = std::make_shared<Event>();
    std::map<std::string, Addresses> m_names;
    std::map<int64_t, Call> m_calls;
};

} // namespace mayfly
