#pragma once

#include "broker/Answer.h"
#include "broker/ClientFolder.h"
#include "broker/RefusalLog.h"
#include "transport/HttpReader.h"

namespace mayfly::broker {

/// One connection to the broker, which carries one request.
class Visit {
public:
    static constexpr Seconds timeToGreet{5};
    static constexpr Seconds timeToAsk{5};
    static constexpr int64_t largestBody = 16 * kib;

    Visit(const EngineClient& engine, Fd socket);

    /// Fails only for what the operator should hear of.
    Status attend(SSL_CTX* context, RefusalLog& refusals);

private:
    using BodyUse = std::function<Result<Answer>(const std::string&)>;

    Result<Answer> answer();
    Result<Answer> route(const Head& head);
    Result<Answer> withBody(const Head& head, const BodyUse& use);
    Result<Answer> answerInvocation(const std::string& body);
    Result<Answer> answerQuery(const std::string& body);
    [[nodiscard]] Answer refuseUnread(const Error& error) const;
    Status record(const Refusal& refusal, RefusalLog& refusals);

    const EngineClient& m_engine;
    Peer m_peer;
    HttpReader m_reader{m_peer};
    Deadline m_requestDue = timeToAsk;
    Client m_client;
    /// What is known of the caller so far.
    api::RecordBrokerRefusal m_entry;
};

} // namespace mayfly::broker
