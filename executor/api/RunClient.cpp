#include "api/RunClient.h"

#include <sys/socket.h>

#include <thread>

namespace mayfly {

Result<RunClient> RunClient::submit(const EngineClient& engine, const RunRequest& request,
                                    const Parcel& parcel, int input)
{
    std::vector descriptors{parcel.content.get()};
    if (input >= 0)
        descriptors.push_back(input);
    return RunClient(engine, TRY(engine.send(api::Submit{request, parcel.entries}, descriptors)));
}

RunEvent RunClient::next()
{
    auto event = m_channel.receive<RunEvent>(Deadline::never());
    if (const auto* accepted = event ? std::get_if<RunAccepted>(&*event) : nullptr)
        m_runId = accepted->id;
    if (event)
        return std::move(*event);
    if (m_runId.empty())
        return Error{"the engine ended before it accepted the run"};
    auto result =
        recover().during("the engine ended during the run " + m_runId + ", and cleanup is not proven");
    return result ? RunEvent(std::move(*result)) : RunEvent(std::move(result.error()));
}

void RunClient::cancel() const
{
    shutdown(m_channel.fd(), SHUT_WR);
}

Result<RunResult> RunClient::recover() const
{
    for (const Deadline deadline = 1min; !deadline.passed(); std::this_thread::sleep_for(100ms)) {
        if (RunResult result = TRY(m_engine.call(api::ShowRun{m_runId})); result.status)
            return result;
    }
    return fail("its recovery has not finished");
}

} // namespace mayfly
