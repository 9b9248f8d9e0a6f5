#include "base/Account.h"
#include "engine/Requests.h"

namespace mayfly {

Status Requests::answer(const api::SetRetention& request)
{
    return m_engine.store->write([&](Db& db) { return retention::setRule(db, request.rule, accountName()); });
}

Result<retention::Plan> Requests::answer(const api::ApplyRetention&)
{
    return retention::apply(*m_engine.store, m_engine.keys.log, accountName());
}

Result<std::vector<Error>> Requests::answer(const api::ChangeHolds& request)
{
    return retention::changeHolds(*m_engine.store, m_engine.keys.log, request.change, accountName());
}

} // namespace mayfly
