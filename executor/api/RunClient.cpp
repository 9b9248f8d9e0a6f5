#include "api/RunClient.h"

#include "evidence/Blobs.h"
#include "trust/KeyFolder.h"

#include <sys/socket.h>

#include <thread>

namespace mayfly {

Result<RunClient> RunClient::submit(const EngineClient& engine, const RunRequest& request,
                                    const Parcel& parcel, int input, int cancelFd)
{
    std::vector descriptors{parcel.content.get()};
    if (input >= 0)
        descriptors.push_back(input);
    return RunClient(engine, TRY(engine.send(api::Submit{request, parcel.entries}, descriptors, cancelFd)));
}

RunEvent RunClient::next()
{
    if (m_recovered.empty()) {
        if (auto event = m_channel.receive<RunEvent>(Deadline::never())) {
            note(*event);
            return std::move(*event);
        }
        if (m_runId.empty())
            return Error{"the engine ended before it accepted the run"};
        if (detached())
            return Error{"stopped following the run " + m_runId + ", which another request started"};
        if (const Status recovered = recover().during("the engine ended during the run " + m_runId);
            !recovered)
            return recovered.error();
    }
    RunEvent event = std::move(m_recovered.front());
    m_recovered.pop_front();
    return event;
}

void RunClient::cancel() const
{
    *m_cancelled = true;
    shutdown(m_channel.fd(), SHUT_WR);
}

void RunClient::resize(TerminalSize size) const
{
    // Past the channel, which belongs to the thread in `next`. So short a frame is sent whole or not at all.
    const std::string frame = wire::frame(wire::encode(size));
    send(m_channel.fd(), frame.data(), frame.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
}

void RunClient::note(const RunEvent& event)
{
    if (const auto* accepted = std::get_if<RunAccepted>(&event)) {
        m_runId = accepted->id;
        m_repeated = m_repeated || accepted->repeated;
    } else if (const auto* chunk = std::get_if<OutputChunk>(&event)) {
        m_received.at(static_cast<size_t>(chunk->stream)) += chunk->bytes.size();
    }
}

Status RunClient::recover()
{
    const RunResult result = TRY(awaitFinalRecord().during("cleanup is not proven"));
    TRY(readStore(m_engine.home().evidence(), [&](Db& db) -> Status {
        for (const OutputDigest& output : result.output) {
            size_t toSkip = m_received.at(static_cast<size_t>(output.stream));
            TRY(blobs::stream(db, output.sha256, [&](std::string_view part) {
                if (toSkip < part.size())
                    m_recovered.emplace_back(OutputChunk{output.stream, std::string(part.substr(toSkip))});
                toSkip -= std::min(toSkip, part.size());
                return Status();
            }));
        }
        return {};
    }));
    m_recovered.emplace_back(result);
    return {};
}

Result<RunResult> RunClient::awaitFinalRecord() const
{
    // An engine that was stopped on purpose finished its runs, and should stay stopped.
    const PublicKey logKey = TRY(KeyFolder(m_engine.home().keys()).publicKey(KeyRole::Log));
    std::optional<RunResult> result;
    TRY(readStore(m_engine.home().evidence(), [&](Db& db) -> Status {
        result = TRY(runs::find(db, m_runId, logKey));
        return {};
    }));
    for (const Deadline deadline = 1min; !result || !result->status; std::this_thread::sleep_for(50ms)) {
        if (deadline.passed())
            return fail("its recovery has not finished");
        result = TRY(m_engine.call(api::ShowRun{m_runId}));
    }
    return std::move(*result);
}

} // namespace mayfly
