#pragma once

#include "Checks.h"
#include "gateway/Conversation.h"
#include "gateway/Gateway.h"

#include <future>

namespace mayfly::gateway {

/// The test's end of a connection.
struct Actor : Peer {
    Actor(Fd socket, std::string name)
        : Peer(std::move(socket), std::move(name))
    {
        limitSilence(30s);
    }

    void say(std::string_view bytes) { must(write(bytes)); }

    /// Up to and with `ending`, or to the end.
    std::string hear(std::string_view ending = {})
    {
        std::string heard;
        while (ending.empty() || !heard.ends_with(ending)) {
            const std::string more = must(read(ending.empty() ? mib : 1));
            if (more.empty())
                break;
            heard += more;
        }
        return heard;
    }

    std::string hearHead() { return hear("\r\n\r\n"); }
};

/// One connection through a gateway, over socket pairs. The test plays both the tool and the server.
class GatewayRig {
public:
    enum Kind { Sunk, Relayed, Raw };

    explicit GatewayRig(Kind kind, std::vector<Loan> loans = {}, std::string host = "api.test",
                        Milliseconds patience = 30s, const std::string& alias = {})
        : m_equipment{Vault(std::move(loans)),
                      ServerTrust(put(m_folder / "servers", m_servers.certificatePem()))}
        , m_host(std::move(host))
    {
        m_equipment.patience = patience;
        SocketPair front = must(makeSocketPair());
        SocketPair back = must(makeSocketPair());
        tool.emplace(std::move(front.ours), "the gateway");
        server.emplace(std::move(back.ours), "the gateway");
        m_conversation = std::async(std::launch::async, converse, std::ref(m_equipment),
                                    Route{7, m_host, 443, kind == Raw, alias}, std::move(front.theirs),
                                    kind == Sunk ? Fd() : std::move(back.theirs),
                                    std::bind_front(&GatewayRig::take, this));
    }

    ~GatewayRig() { hangUp(); }

    Status toolBeginsTls(const std::string& name)
    {
        return ServerTrust(put(m_folder / "run", m_equipment.issuer.certificatePem())).secure(*tool, name);
    }

    /// Gives the name that the gateway asked for.
    Result<std::string> serverAnswersTls(const std::string& name, const Issuer* issuer = nullptr)
    {
        std::string asked;
        TRY((issuer ? *issuer : m_servers).impersonate(*server, [&](const std::string& wanted) {
            asked = wanted;
            return name;
        }));
        return asked;
    }

    /// Sends a first request over TLS, and gives its head as the server sees it.
    std::string askOverTls(std::string_view request)
    {
        must(toolBeginsTls(m_host));
        tool->say(request);
        must(serverAnswersTls(m_host));
        return server->hearHead();
    }

    /// After this, `contact` and `sent` are complete.
    void hangUp()
    {
        tool.reset();
        server.reset();
        awaitEnd();
    }

    void awaitEnd() const { m_conversation.wait(); }

    std::optional<Actor> tool;
    std::optional<Actor> server;
    Contact contact;
    std::string sent;
    bool ended = false;

private:
    Status take(News news)
    {
        const std::scoped_lock lock(m_mutex);
        EXPECT_FALSE(ended);
        ended = std::holds_alternative<Ended>(news);
        if (const auto* more = std::get_if<Sent>(&news))
            sent += more->bytes;
        note(contact, {7, std::move(news)});
        return {};
    }

    ScratchFolder m_folder;
    Issuer m_servers;
    Equipment m_equipment;
    std::string m_host;
    std::mutex m_mutex;
    std::future<void> m_conversation;
};

inline std::string getWith(const std::string& fields = "", const std::string& target = "/")
{
    return "GET " + target + " HTTP/1.1\r\nHost: api.test\r\n" + fields + "\r\n";
}

inline std::string postWith(const std::string& fields)
{
    return "POST / HTTP/1.1\r\nHost: api.test\r\n" + fields + "\r\n";
}

inline std::string okWith(const std::string& body, const std::string& fields = "")
{
    return fmt::format("HTTP/1.1 200 OK\r\n{}Content-Length: {}\r\n\r\n{}", fields, body.size(), body);
}

} // namespace mayfly::gateway
