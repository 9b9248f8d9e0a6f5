#pragma once

#include "api/Protocol.h"
#include "base/Home.h"
#include "wire/Channel.h"

namespace mayfly {

/// Makes requests of a home's engine, starting it if need be, or replacing an earlier build's. Every call
/// blocks, and uses a connection of its own.
class EngineClient {
public:
    explicit EngineClient(Home home)
        : m_home(std::move(home))
    {
    }

    template <class Request>
    Result<typename Request::Reply> call(const Request& request, int cancelFd = -1,
                                         const std::vector<int>& descriptors = {}) const
    {
        using Reply = typename Request::Reply;
        wire::Channel channel = TRY(send(request, descriptors, cancelFd));
        auto answer = channel.receive<wire::Answer<Reply>>(Deadline::never(), {cancelFd});
        return wire::fromAnswer<Reply>(TRY(std::move(answer).during("no answer from the engine")));
    }

    Result<wire::Channel> send(const api::Request& request, const std::vector<int>& descriptors,
                               int cancelFd = -1) const;

    /// Neither of these starts or replaces the engine.
    Result<api::EngineStatus> status() const;
    /// Cancels its runs and waits until its process has ended. False if it was not running.
    Result<bool> stop() const;

    [[nodiscard]] const Home& home() const { return m_home; }

private:
    Result<wire::Channel> connect(const api::Request& request, int cancelFd) const;
    Status start() const;

    Home m_home;
};

/// Fails unless `mayfly init` has made this home's keys.
Status checkInitialised(const Home& home);

} // namespace mayfly
