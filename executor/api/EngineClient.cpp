#include "api/EngineClient.h"

#include "api/EngineSocket.h"
#include "api/Upgrade.h"
#include "base/Process.h"
#include "base/Programs.h"
#include "trust/KeyFolder.h"

#include <csignal>
#include <thread>

namespace mayfly {
namespace {

/// An engine reconciles before it answers, and tears its runs down before it exits.
constexpr Seconds enginePatience{60};

struct GreetedEngine {
    wire::Channel channel;
    pid_t pid = 0;
    int64_t protocol = 0;
    bool isLeaving = false;
};

Failure engineIsSilent()
{
    return fail("the engine does not answer").withCure("Run `mayfly engine stop`, and try again.");
}

Failure engineIsForeign()
{
    return fail("the running engine is another version of Mayfly")
        .withCure("If Mayfly has been upgraded, start the new program. To go on with this one, run `mayfly "
                  "engine stop`.");
}

/// Empty if there is no engine, or it hung up on its way out.
Result<std::optional<GreetedEngine>> greetEngine(const Home& home, Deadline deadline)
{
    engine_socket::Contact contact = TRY(engine_socket::connect(home));
    if (!contact.socket)
        return std::nullopt;
    const pid_t pid = TRY(engine_socket::peerOfSameUser(contact.socket.get()));
    wire::Channel channel(std::move(contact.socket), api::largestMessage);
    if (const auto welcome = channel.receive<api::Welcome>(deadline))
        return GreetedEngine{std::move(channel), pid, welcome->protocol, contact.isLeaving};
    if (deadline.passed())
        return engineIsSilent();
    return std::nullopt;
}

Status putRequest(wire::Channel& channel, const api::Request& request, const std::vector<int>& descriptors)
{
    TRY(engine_socket::sendDescriptors(channel.fd(), descriptors));
    return channel.send(request, enginePatience).during("cannot reach the engine");
}

bool isEmergencyStop(const api::Request& request)
{
    const auto* pause = std::get_if<api::Pause>(&request);
    return pause && pause->endLiveRuns;
}

} // namespace

Status checkInitialised(const Home& home)
{
    if (!KeyFolder(home.keys()).complete())
        return fail("Mayfly is not set up: {} lacks its keys", home.keys().native())
            .withCure("Run `mayfly init`.");
    return {};
}

Result<wire::Channel> EngineClient::send(const api::Request& request, const std::vector<int>& descriptors,
                                         int cancelFd) const
{
    wire::Channel channel = TRY(connect(request, cancelFd));
    TRY(putRequest(channel, request, descriptors));
    return channel;
}

Result<wire::Channel> EngineClient::connect(const api::Request& request, int cancelFd) const
{
    // An engine on its way out may still hold the lock, or drop us before its welcome.
    Milliseconds pause = 0ms;
    for (Deadline deadline = enginePatience; !deadline.passed(); pause = std::min(pause * 2 + 1ms, 200ms)) {
        std::this_thread::sleep_for(pause);
        std::optional<GreetedEngine> engine = TRY(greetEngine(m_home, deadline));
        if (!engine) {
            TRY(start());
            continue;
        }
        // Our connection keeps this engine from leaving, so the socket cannot be its successor's yet.
        if (!engine->isLeaving && upgrade::isDue(engine->pid, engine->protocol)) {
            TRY(engine_socket::askToLeave(m_home));
            engine->isLeaving = true;
        }
        if (engine->protocol == api::protocolVersion &&
            !(engine->isLeaving && upgrade::waitsForNewEngine(request)))
            return std::move(engine->channel);
        if (!engine->isLeaving)
            return engineIsForeign();

        const auto leaving = ProcessHandle::open(engine->pid);
        engine.reset();
        if (!leaving)
            continue;
        if (isEmergencyStop(request))
            leaving->signal(SIGTERM);
        TRY(upgrade::awaitDeparture(*leaving, cancelFd));
        deadline = enginePatience;
    }
    return engineIsSilent();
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
    std::optional<GreetedEngine> engine = TRY(greetEngine(m_home, enginePatience));
    if (!engine)
        return api::EngineStatus();
    if (engine->protocol != api::protocolVersion)
        return engineIsForeign();
    TRY(putRequest(engine->channel, api::GetStatus{}, {}));
    auto answer = engine->channel.receive<wire::Answer<api::EngineStatus>>(Deadline::never());
    return wire::fromAnswer<api::EngineStatus>(TRY(std::move(answer).during("no answer from the engine")));
}

Result<bool> EngineClient::stop() const
{
    // By signal rather than by request, which works on an engine of any version and on a frozen one.
    const Fd socket = TRY(engine_socket::connect(m_home)).socket;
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
