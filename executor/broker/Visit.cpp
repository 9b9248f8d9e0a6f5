#include "broker/Visit.h"

#include "broker/Invoking.h"
#include "broker/Lookups.h"
#include "broker/Message.h"
#include "broker/TlsServer.h"
#include "transport/Endpoint.h"

namespace mayfly::broker {
namespace {

/// Ten seconds, and one more for each MiB.
Seconds timeToTake(const Answer& answer)
{
    return 10s + Seconds(answer.head.length.value_or(0) / mib);
}

} // namespace

Visit::Visit(const EngineClient& engine, Fd socket)
    : m_engine(engine)
    , m_peer(std::move(socket), "the client")
{
    if (const auto address = Endpoint::ofPeer(m_peer.fd()))
        m_entry.peer = address->text();
}

Status Visit::attend(SSL_CTX* context, RefusalLog& refusals)
{
    m_peer.limitTime(timeToGreet);
    const auto fingerprint = greetClient(m_peer, context);
    if (!fingerprint)
        return record({Problem::Tls, fingerprint.error().message}, refusals);
    m_entry.fingerprint = *fingerprint;
    m_peer.limitTime(m_requestDue = timeToAsk);

    const Result<Answer> made = answer();
    const Answer sent =
        made ? *made
             : Answer::refusing({Problem::Unavailable,
                                 "the broker failed, and its operator has the reason. It is safe to send the "
                                 "same request again.",
                                 made.error().text()});
    m_peer.limitTime(timeToTake(sent));
    std::ignore = sent.sendTo(m_peer); // a client that has left can ask again
    m_peer.finish();
    // After the answer, so that its timing does not tell another tenant's manifest from a missing one.
    if (sent.refusal)
        TRY(record(*sent.refusal, refusals));
    return made ? Status() : Failure(made.error());
}

Status Visit::record(const Refusal& refusal, RefusalLog& refusals)
{
    m_entry.problem = nameOf(refusal.problem);
    m_entry.reason = printable(refusal.cause.value_or(refusal.detail).substr(0, 500));
    m_entry.crossTenant = refusal.crossTenant;
    Status recorded = refusals.record(m_entry);
    // To close with some of the request unread would reset the connection, and could lose the answer.
    m_peer.hangUpAfter(500ms);
    return recorded;
}

Result<Answer> Visit::answer()
{
    const auto head = m_reader.request();
    if (!head || !*head)
        return refuseUnread(head ? Error{"it ended before it began"} : head.error());

    std::optional<Client> client = TRY(ClientFolder(m_engine.home()).find(*m_entry.fingerprint));
    if (!client || client->revokedAt)
        return Answer::refusing({Problem::UnknownCertificate, client ? "this certificate has been revoked"
                                                                     : "this certificate is no tenant's"});
    m_client = std::move(*client);
    m_entry.tenant = m_client.tenant;
    return route(**head);
}

Result<Answer> Visit::route(const Head& head)
{
    const bool asksForOutput = head.target.starts_with(outputsPath);
    const bool asksForAbsence = head.target == absencePath;
    if (!asksForOutput && !asksForAbsence && head.target != invocationsPath)
        return Answer::refusing({Problem::NotFound, "there is no such path"});
    if (const std::string method = asksForOutput ? "GET" : "POST"; head.method != method) {
        Answer refused = Answer::refusing({Problem::WrongMethod, "this path takes only " + method});
        refused.head.fields.push_back({"Allow", method});
        if (head.method == "HEAD")
            refused.body = [](const ChunkSink&) { return Status(); };
        return refused;
    }
    if (asksForAbsence != (m_client.access == Access::ReadOnly))
        return Answer::refusing(
            {Problem::WrongCredential, asksForAbsence
                                           ? "absence is asked for with a separate, read-only certificate"
                                           : "a read-only certificate can only ask for absence"});
    if (asksForOutput)
        return answerOutputs(m_engine, m_client.tenant, head.target.substr(outputsPath.size()));
    return withBody(head,
                    std::bind_front(asksForAbsence ? &Visit::answerQuery : &Visit::answerInvocation, this));
}

Result<Answer> Visit::withBody(const Head& head, const BodyUse& use)
{
    if (!isPlain(head, jsonType))
        return Answer::refusing(
            {Problem::WrongMediaType, "the body must be application/json, with no content encoding"});
    if (contains(head.members("Expect"), "100-continue") && head.length.value_or(0) <= largestBody)
        std::ignore = m_peer.write("HTTP/1.1 100 Continue\r\n\r\n");
    const auto body = readBody(m_reader, head, largestBody);
    if (!body)
        return refuseUnread(body.error());
    if (!*body)
        return Answer::refusing(
            {Problem::TooLarge, "the body is larger than the limit of " + sizeInWords(largestBody)});
    return use(**body);
}

Result<Answer> Visit::answerInvocation(const std::string& body)
{
    const auto invocation = decodeExactly<Invocation>(body);
    if (const Status valid = invocation ? invocation->validate() : Failure(invocation.error()); !valid)
        return Answer::refusing({Problem::Malformed, "the body: " + valid.error().text()});
    m_entry.requestId = invocation->requestId;
    return invoke(m_engine, m_client, *invocation, m_peer.fd());
}

Result<Answer> Visit::answerQuery(const std::string& body)
{
    const auto query = decodeExactly<AbsenceQuery>(body);
    if (!query)
        return Answer::refusing({Problem::Malformed, "the body: " + query.error().text()});
    return answerAbsence(m_engine, m_client.tenant, *query);
}

Answer Visit::refuseUnread(const Error& error) const
{
    if (m_requestDue.passed())
        return Answer::refusing(
            {Problem::TooSlow, fmt::format("a request must be whole within {} seconds", timeToAsk.count())});
    return Answer::refusing({Problem::Malformed, "the request: " + error.message});
}

} // namespace mayfly::broker
