#pragma once

#include "jail/JailPlan.h"
#include "jail/Lease.h"
#include "wire/Channel.h"

#include <memory>

namespace mayfly {

/// One helper program in bubblewrap, with every namespace unshared. All that it says is hostile. It ends with
/// this object, and by itself if this process dies or freezes.
class Jail {
public:
    static Result<std::unique_ptr<Jail>> start(const JailPlan& plan);

    Jail(Child launcher, ProcessHandle keeper, Fd lease, Fd control, Fd diagnostics);
    ~Jail();

    /// Sends a request and waits for its `Reply`, or until `cancelFd` is readable.
    template <class Message, class Request>
    Result<typename Request::Reply> ask(const Request& request, Deadline deadline, int cancelFd = -1)
    {
        m_control.post(Message(request));
        auto answer = m_control.receive<wire::Answer<typename Request::Reply>>(deadline, {cancelFd});
        if (!answer)
            return Failure(explain(std::move(answer.error())));
        return wire::fromAnswer<typename Request::Reply>(std::move(*answer));
    }

    /// Asleep, it uses no processor time, and its clocks run on. Its lease is still renewed.
    void setAsleep(bool asleep) const;

    /// The jail's PID 1.
    [[nodiscard]] const ProcessHandle& keeper() const { return m_keeper; }

    /// Adds to an error what is known of why the jail ended, if it has.
    [[nodiscard]] Error explain(Error error) const;

private:
    Child m_launcher;
    ProcessHandle m_keeper;
    Lease m_lease;
    wire::Channel m_control;
    Fd m_diagnostics;
};

} // namespace mayfly
