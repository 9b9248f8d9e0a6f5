#include "engine/Requests.h"
#include "evidence/Retention.h"
#include "mcp/Pins.h"

namespace mayfly {

Status Requests::answer(const api::PinTools& request)
{
    const RunResult run = TRY(answer(api::ShowRun{request.runId}));
    return m_engine.store->write([&](Db& db) -> Status {
        TRY(retention::checkNotExpired(db, run));
        const auto stored = std::bind_front(&blobs::stream, std::ref(db));
        return mcp::pins::add(db, run.id, TRY(mcp::readExchange(stored, run)));
    });
}

} // namespace mayfly
