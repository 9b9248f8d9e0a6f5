#pragma once

#include "api/EngineClient.h"
#include "broker/ClientFolder.h"

/// What an operator does to a broker. A grant is in the log before it counts; a withdrawal counts first.
namespace mayfly::broker::registrar {

Status admit(const EngineClient& engine, const Client& client);
Result<Client> revoke(const EngineClient& engine, std::string_view fingerprint);

struct Tool {
    std::string ref;
    std::string tool;
    std::vector<Path> inputs;
    RunRequest request;
    ResponsePolicy response;
};

/// `unlock` gives the authoring key, and is called only once all else is in order.
Result<Registration> enrol(const EngineClient& engine, Tool tool,
                           const std::function<Result<PrivateKey>()>& unlock);
Status remove(const EngineClient& engine, const std::string& ref);

/// All that a request for it must say today, but for `request_id` and `task_id`.
Result<Members> ticketFor(const EngineClient& engine, const Registration& registration);

} // namespace mayfly::broker::registrar
