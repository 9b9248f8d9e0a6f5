#include "broker/Line.h"

#include "broker/Message.h"
#include "broker/Wire.h"
#include "transport/TlsClient.h"

namespace mayfly::broker {
namespace {

constexpr std::string_view scheme = "https://";

Failure refusalIn(HttpReader& reader, const Head& head)
{
    if (head.status / 100 == 3)
        return refuse("the broker answered with a redirect, which the protocol forbids");
    std::string words;
    if (isPlain(head, problemType)) {
        const std::string body = readBody(reader, head, 16 * kib).value_or(std::nullopt).value_or("");
        const auto problem = json::Reader::parse(body);
        for (const char* name : {"type", "detail"}) {
            if (const auto member = problem ? problem->find(name) : std::nullopt)
                words += ": " + member->text().value_or("").substr(0, 500);
        }
    }
    const auto wait = parseInteger(join(head.values("Retry-After")));
    return refuse("the broker answered {}{}{}", head.status,
                  wait ? fmt::format(" (retry after {} s)", *wait) : "", words);
}

Result<std::string> readAnswer(Peer& server, const Head& request, int64_t mostBytes)
{
    HttpReader reader(server);
    const std::optional<Head> head = TRY(reader.response(request).during("the broker's answer"));
    if (!head)
        return fail("the broker hung up without an answer");
    if (head->status != 200)
        return refusalIn(reader, *head);
    if (!isPlain(*head, jsonType))
        return refuse("the broker's answer is not application/json, or has a content encoding");
    if (head->chunked || !head->length)
        return refuse("the broker's answer has no Content-Length");
    std::optional<std::string> body =
        TRY(readBody(reader, *head, mostBytes).during("the broker's answer is short of its Content-Length"));
    if (!body)
        return refuse("the broker's answer is larger than the limit of {} bytes", mostBytes);
    server.limitSilence(1s);
    TRY(reader.rest([](std::string_view) -> Status {
        return refuse("the broker's answer is longer than its Content-Length");
    }));
    return std::move(*body);
}

} // namespace

Result<Endpoint> parseOrigin(std::string_view origin)
{
    std::string rest = lowerCase(origin).starts_with(scheme) ? lowerCase(origin.substr(scheme.size())) : "";
    if (rest.ends_with('/'))
        rest.pop_back();
    auto endpoint = Endpoint::parse(rest.ends_with(']') || !contains(rest, ':') ? rest + ":443" : rest);
    // It is not quoted, since it may hold a password.
    if (!endpoint || endpoint->port == 0)
        return refuse("the broker's URL must be an HTTPS origin, with no credentials, path or query")
            .withCure("Write it like https://broker.example.com:8443.");
    return endpoint;
}

std::string originOf(const Endpoint& endpoint)
{
    return std::string(scheme) + endpoint.text();
}

Result<Line> Line::open(const Endpoint& broker, const Certificates& authorities, const Credential& credential)
{
    Owned<SSL_CTX> context = TRY(makeClientContext(pemOf(authorities), credential.identity));
    TRY(credential.showIn(context.get()));
    return Line(broker, std::move(context));
}

Result<std::string> Line::post(std::string_view path, const std::string& body, int64_t mostBytes,
                               Deadline deadline) const
{
    Peer server(TRY(m_broker.connect(deadline)), "the broker");
    server.limitTime(deadline);
    TRY(greetServer(server, m_context.get(), m_broker.host));
    const Head request{.method = "POST",
                       .target = std::string(path),
                       .fields = {{"Host", m_broker.text()},
                                  {"Content-Type", std::string(jsonType)},
                                  {"Accept", std::string(jsonType)},
                                  {"Accept-Encoding", "identity"}},
                       .length = body.size()};
    TRY(server.write(request.text() + body));
    return readAnswer(server, request, mostBytes);
}

} // namespace mayfly::broker
