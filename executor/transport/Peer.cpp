#include "transport/Peer.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <sys/socket.h>

namespace mayfly {

Peer::Peer(Fd socket, std::string name)
    : m_socket(std::move(socket))
    , m_name(std::move(name))
{
    // It fails only for a closed descriptor, which the first read or write reports.
    std::ignore = makeNonBlocking(m_socket.get());
}

Result<bool> Peer::beginsWithTls()
{
    constexpr char handshakeRecord = 22;
    char first = 0;
    return TRY(complete(Call::Peek, {&first, 1})) == 1 && first == handshakeRecord;
}

Status Peer::handshake(Owned<SSL> session)
{
    m_session = std::move(session);
    // HTTP's own framing shows whether a message is whole.
    SSL_set_options(m_session.get(), SSL_OP_IGNORE_UNEXPECTED_EOF | SSL_OP_NO_RENEGOTIATION);
    SSL_set_fd(m_session.get(), m_socket.get());
    if (TRY(complete(Call::Handshake, {})) == 0)
        return fail("{} hung up during the TLS handshake", m_name);
    return {};
}

Result<std::string> Peer::read(size_t most)
{
    std::string bytes(most, '\0');
    bytes.resize(TRY(complete(Call::Read, bytes)));
    return bytes;
}

Status Peer::write(std::string_view bytes)
{
    while (!bytes.empty()) {
        const size_t count = TRY(complete(Call::Write, {const_cast<char*>(bytes.data()), bytes.size()}));
        if (count == 0)
            return fail("{} hung up", m_name);
        bytes.remove_prefix(count);
    }
    return {};
}

void Peer::finish()
{
    // Without it, a strict client takes a body that ends with the connection for one that was cut short.
    if (m_session && !std::exchange(m_finished, true))
        std::ignore = complete(Call::Farewell, {});
    shutdown(m_socket.get(), SHUT_WR);
}

void Peer::hangUpAfter(Milliseconds time) const
{
    std::array<pollfd, 1> watched{{{m_socket.get(), POLLRDHUP}}};
    waitForAny(watched, time);
    shutdown(m_socket.get(), SHUT_RDWR);
}

bool Peer::speaksBefore(Peer& other)
{
    while (!hasSpoken()) {
        if (other.hasSpoken())
            return false;
        std::array<pollfd, 2> watched{{{m_socket.get(), POLLIN}, {other.m_socket.get(), POLLIN}}};
        waitForAny(watched, Deadline::never());
    }
    return true;
}

/// A readable socket is not enough, since TLS has messages of its own.
bool Peer::hasSpoken()
{
    char first = 0;
    const auto peeked = attempt(Call::Peek, {&first, 1});
    return !peeked || peeked->awaited == 0;
}

Result<size_t> Peer::complete(Call call, std::span<char> bytes)
{
    const bool listening = call == Call::Peek || call == Call::Read;
    while (!(listening && m_fellSilent)) {
        const Attempt tried = TRY(attempt(call, bytes));
        if (tried.awaited == 0)
            return tried.count;
        std::array<pollfd, 2> watched{{{m_socket.get(), tried.awaited}, {m_client, 0}}};
        const bool spoke = waitForAny(
            watched, std::min(m_deadline, listening && m_patience ? *m_patience : Deadline::never()));
        if (m_deadline.passed())
            return fail("{} took too long", m_name);
        if (!spoke)
            m_fellSilent = true;
        // What a tool sent just before it left may still be on its way.
        else if (watched[0].revents == 0 && !waitForAny(std::span(watched).first(1), 1s))
            return fail("the tool hung up while it waited for {}", m_name);
    }
    return 0;
}

Result<Peer::Attempt> Peer::attempt(Call call, std::span<char> bytes)
{
    const std::scoped_lock lock(m_mutex);
    return m_session ? attemptTls(call, bytes) : attemptPlain(call, bytes);
}

Result<Peer::Attempt> Peer::attemptPlain(Call call, std::span<char> bytes)
{
    const ssize_t count = call == Call::Write ? send(m_socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL)
                                              : recv(m_socket.get(), bytes.data(), bytes.size(),
                                                     call == Call::Peek ? MSG_PEEK : 0);
    if (count >= 0)
        return Attempt{static_cast<size_t>(count)};
    if (errno == EAGAIN)
        return Attempt{0, call == Call::Write ? short{POLLOUT} : short{POLLIN}};
    if (errno == ECONNRESET || errno == EPIPE)
        return Attempt{};
    return failErrno("the connection to {} failed", m_name);
}

Result<Peer::Attempt> Peer::attemptTls(Call call, std::span<char> bytes)
{
    SSL* tls = m_session.get();
    const auto size = static_cast<int>(bytes.size());
    ERR_clear_error();
    const int result = call == Call::Handshake  ? SSL_do_handshake(tls)
                       : call == Call::Farewell ? SSL_shutdown(tls)
                       : call == Call::Peek     ? SSL_peek(tls, bytes.data(), size)
                       : call == Call::Read     ? SSL_read(tls, bytes.data(), size)
                                                : SSL_write(tls, bytes.data(), size);
    switch (SSL_get_error(tls, result)) {
    case SSL_ERROR_NONE:
        return Attempt{static_cast<size_t>(result)};
    case SSL_ERROR_WANT_READ:
        return Attempt{0, POLLIN};
    case SSL_ERROR_WANT_WRITE:
        return Attempt{0, POLLOUT};
    case SSL_ERROR_ZERO_RETURN:
    case SSL_ERROR_SYSCALL:
        return Attempt{};
    default:
        const char* reason = ERR_reason_error_string(ERR_peek_error());
        return fail("TLS with {} failed: {}", m_name, reason ? reason : "no reason was given");
    }
}

} // namespace mayfly
