#include "gateway/Relay.h"

#include "gateway/Site.h"
#include "policy/Hosts.h"

#include <future>

namespace mayfly::gateway {
namespace {

constexpr std::string_view onlyHttp = "only HTTP/1 passes, unless the exception is raw";

class Relay {
public:
    Relay(Conversation& conversation, Fd server)
        : m_talk(conversation)
        , m_site(conversation.route)
        , m_vault(conversation.equipment.vault)
        , m_server(std::move(server), "the server")
        , m_responses(m_server)
    {
        m_server.dependOn(conversation.tool);
    }

    Status carryBytes()
    {
        const auto pour = [](HttpReader& from, Peer& to) {
            Status poured = from.rest(std::bind_front(&Peer::write, &to));
            to.finish();
            return poured;
        };
        auto upload = std::async(std::launch::async, pour, std::ref(m_talk.reader), std::ref(m_server));
        // Either side may hang up when it likes, and only they know whether that was too soon.
        std::ignore = pour(m_responses, m_talk.tool);
        std::ignore = upload.get();
        return {};
    }

    Status carryRequests()
    {
        if (!m_talk.tool.speaksBefore(m_server))
            return fail("the server spoke or hung up first: {}", onlyHttp);
        TRY(m_talk.unwrap(std::bind_front(&Relay::checkTlsName, this)));
        for (size_t count = 1; count <= mostRequests && toolIsNext(); ++count) {
            auto next = m_talk.reader.request();
            if (!next && next.error().refusal)
                return turnAway(
                    {},
                    refuse("the request cannot be read ({}): {}", next.error().message, onlyHttp).value());
            std::optional<Head> request = TRY(std::move(next).during("the tool's request"));
            if (!request)
                break;
            request->keepAlive = request->keepAlive && count < mostRequests;
            TRY(admit(*request));
            if (!TRY(exchange(*request)))
                break;
        }
        return {};
    }

private:
    /// From here on the site has one name: the one that is verified, and that a secret is granted to.
    Result<std::string> checkTlsName(const std::string& asked)
    {
        if (isSameHost(asked, m_site.alias))
            m_site.host = m_site.alias;
        m_site.alias.clear();
        const std::string& host = m_site.host;
        if (!asked.empty() && !isSameHost(asked, host))
            return refuse("the tool's TLS names {}, and this connection is to {}", asked, host);
        return host;
    }

    /// The gateway cannot dial again, so the tool must learn when an idle server hangs up.
    bool toolIsNext()
    {
        return !m_responses.holdsBytes() &&
               (m_talk.reader.holdsBytes() || m_talk.tool.speaksBefore(m_server));
    }

    /// Reports the request, and makes it the one that the server is to see.
    Status admit(Head& request)
    {
        HttpRequest record = recordOf(request);
        Status admitted = confineToSite(request, m_site);
        if (admitted && m_talk.tool.session() && !m_server.session())
            admitted = m_talk.equipment.trust.secure(m_server, m_site.host);
        if (!admitted) {
            record.refusal = admitted.error().message;
            TRY(m_talk.report(record));
            Failure refusal = turnAway(request, admitted.error());
            std::ignore = m_talk.readBody(discard);
            return refusal;
        }
        if (m_server.session())
            record.secrets = m_vault.substitute(request, m_site.host);
        m_vault.askForPlainAnswer(request);
        return m_talk.report(record);
    }

    /// True if the connection can take another.
    Result<bool> exchange(const Head& request)
    {
        TRY(m_server.write(request.text()));
        // Beside the response, since a server may answer before it has read the body, or ask for it first.
        auto upload = std::async(request.hasBody ? std::launch::async : std::launch::deferred,
                                 &Relay::passBody, this, std::cref(request));
        Result<bool> goesOn = passResponse(request);
        if (!goesOn.value_or(false))
            m_talk.tool.finish();
        const Status uploaded = upload.get();
        if (uploaded)
            return goesOn;
        // A tool that has its answer need not finish its body.
        return goesOn ? Result<bool>(false) : Failure(uploaded.error());
    }

    Status passBody(const Head& request)
    {
        // A server that stops listening may have said why, and many tools read that only after their last
        // byte.
        bool listens = true;
        const auto pass = [&](std::string_view bytes) { listens = listens && m_server.write(bytes); };
        Status read = m_talk.readBody([&](std::string_view part) {
            pass(request.framed(part));
            return Status();
        });
        if (read)
            pass(request.endOfBody());
        else
            m_server.finish();
        return read;
    }

    Result<bool> passResponse(const Head& request)
    {
        Head response = TRY(nextResponse(request));
        while (response.status < 200) {
            TRY(m_talk.tool.write(response.text()));
            response = TRY(nextResponse(request));
        }

        response.keepAlive = response.keepAlive && request.keepAlive;
        response.chunked = response.chunked && !request.isHttp10;
        TRY(m_talk.tool.write(response.text()));
        Scrubber scrubber = m_vault.scrubber();
        TRY(m_responses
                .body([&](std::string_view part) {
                    return m_talk.tool.write(response.framed(scrubber.add(part)));
                })
                .during("the response's body"));
        TRY(m_talk.tool.write(response.framed(scrubber.finish()).append(response.endOfBody())));
        return response.keepAlive;
    }

    Result<Head> nextResponse(const Head& request)
    {
        constexpr int switchingProtocols = 101;
        auto next = m_responses.response(request).during("the server's response");
        if (!next)
            return turnAway(request, {next.error().message});
        // With no word of ours, so that a client tries again as it would have.
        if (!*next)
            return fail("the server hung up without an answer");
        Head& response = **next;
        if (response.status == switchingProtocols)
            return turnAway(request, {fmt::format("the server switched protocols: {}", onlyHttp)});
        if (response.status >= 200)
            TRY(m_talk.report(Answered{response.status}));
        if (const Status screened = m_vault.screen(response); !screened)
            return turnAway(request, screened.error());
        return std::move(response);
    }

    /// Tells the tool why its connection ends: 403 for a refusal, and otherwise 502.
    Failure turnAway(const Head& request, const Error& cause)
    {
        const Head response{.status = cause.refusal ? 403 : 502,
                            .reason = cause.refusal ? "Forbidden" : "Bad Gateway",
                            .fields = {{"Content-Type", "text/plain"}}};
        std::ignore =
            m_talk.answer(request, response, "Mayfly's gateway: " + printable(cause.message) + "\n");
        m_talk.tool.finish();
        return Failure(cause);
    }

    Conversation& m_talk;
    Route m_site;
    const Vault& m_vault;
    Peer m_server;
    HttpReader m_responses;
};

} // namespace

Status relay(Conversation& conversation, Fd serverSocket)
{
    Relay carrier(conversation, std::move(serverSocket));
    return conversation.route.raw ? carrier.carryBytes() : carrier.carryRequests();
}

} // namespace mayfly::gateway
