#pragma once

#include "broker/Credential.h"
#include "transport/Endpoint.h"

namespace mayfly::broker {

/// https://HOST or https://HOST:PORT, and nothing more.
Result<Endpoint> parseOrigin(std::string_view origin);
std::string originOf(const Endpoint& endpoint);

/// A client's way to a broker, with one credential. It knows of no proxy, and follows no redirect.
class Line {
public:
    static Result<Line> open(const Endpoint& broker, const Certificates& authorities,
                             const Credential& credential);

    /// The body of an answer that is a success, and is framed as the protocol promises.
    Result<std::string> post(std::string_view path, const std::string& body, int64_t mostBytes,
                             Deadline deadline) const;

private:
    Line(Endpoint broker, Owned<SSL_CTX> context)
        : m_broker(std::move(broker))
        , m_context(std::move(context))
    {
    }

    Endpoint m_broker;
    Owned<SSL_CTX> m_context;
};

} // namespace mayfly::broker
