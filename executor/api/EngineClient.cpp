#include "api/EngineClient.h"

#include "api/EngineSocket.h"
#include "base/Process.h"
#include "base/Programs.h"
#include "trust/KeyFolder.h"

#include <csignal>
#include <thread>

namespace mayfly {
namespace {

/// An engine reconciles before it answers, and tears its runs down before it exits.
constexpr Seconds enginePatience{60};

} // namespace

Status checkInitialised(const Home& home)
{
    if (!KeyFolder(home.keys()).complete())
        return fail("Mayfly is not set up: {} lacks its keys", home.keys().native())
            .withCure("Run `mayfly init`.");
    return {};
}

Result<wire::Channel> EngineClient::send(const api::Request& request,
                                         const std::vector<int>& descriptors) const
{
    wire::Channel channel = TRY(connect());
    TRY(engine_socket::sendDescriptors(channel.fd(), descriptors));
    TRY(channel.send(request, enginePatience).during("cannot reach the engine"));
    return channel;
}

Result<wire::Channel> EngineClient::connect() const
{
    // An engine on its way out may still hold the lock, or drop us before its welcome.
    Milliseconds pause = 0ms;
    for (const Deadline deadline = enginePatience; !deadline.passed();
         pause = std::min(pause * 2 + 1ms, 200ms)) {
        std::this_thread::sleep_for(pause);
        Fd socket = TRY(engine_socket::connect(m_home));
        if (!socket) {
            TRY(start());
            continue;
        }
        TRY(engine_socket::peerOfSameUser(socket.get()));
        wire::Channel channel(std::move(socket), api::largestMessage);
        const auto welcome = channel.receive<api::Welcome>(deadline);
        if (welcome && welcome->protocol != api::protocolVersion)
            return fail("the running engine is another version of Mayfly")
                .withCure("Run `mayfly engine stop`, and try again.");
        if (welcome)
            return channel;
    }
    return fail("the engine does not answer").withCure("Run `mayfly engine stop`, and try again.");
}

Status EngineClient::start() const
{
    TRY(checkInitialised(m_home));
    // The engine outlives its first client, and should know nothing of that client's environment but
    // the way to the keyring and to the authorities that vouch for servers.
    std::vector<std::string> environment = m_home.environment();
    std::ranges::copy_if(currentEnvironment(), std::back_inserter(environment),
                         [](const std::string& variable) {
                             return variable.starts_with("DBUS_SESSION_BUS_ADDRESS=") ||
                                    variable.starts_with("SSL_CERT_FILE=");
                         });
    return runToEnd({.program = helperPath("mayfly-engine"), .environment = environment}, enginePatience);
}

Result<api::EngineStatus> EngineClient::status() const
{
    if (!TRY(engine_socket::connect(m_home)))
        return api::EngineStatus();
    return call(api::GetStatus{});
}

Result<bool> EngineClient::stop() const
{
    // By signal rather than by request, which works on an engine of any version and on a frozen one.
    const Fd socket = TRY(engine_socket::connect(m_home));
    if (socket) {
        const ProcessHandle engine =
            TRY(ProcessHandle::open(TRY(engine_socket::peerOfSameUser(socket.get()))));
        engine.signal(SIGTERM);
        engine.signal(SIGCONT);
        if (!engine.waitUntilEnded(enginePatience))
            return fail("the engine (pid {}) is still tearing its runs down", engine.pid());
    } else if (isPresent(engine_socket::lockIn(m_home)) &&
               !TRY(lockFile(engine_socket::lockIn(m_home), enginePatience))) {
        return fail("an engine is starting or stopping").withCure("Try again.");
    }
    return static_cast<bool>(socket);
}

} // namespace mayfly
