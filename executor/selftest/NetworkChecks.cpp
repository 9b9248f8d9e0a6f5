#include "selftest/Expectations.h"
#include "selftest/Rig.h"

#include <netinet/in.h>

namespace mayfly::selftest {
namespace {

/// A listener on the host's loopback interface, in place of a service that no tool may reach.
class StandIn {
public:
    static Result<StandIn> listen()
    {
        StandIn standIn;
        standIn.m_listener = TRY(makeSocket());
        const int listener = standIn.m_listener.get();
        socklen_t length = sizeof standIn.m_address;
        TRY(checked(bind(listener, standIn.address(), length), "bind the stand-in"));
        TRY(checked(::listen(listener, SOMAXCONN), "start the stand-in"));
        TRY(checked(getsockname(listener, standIn.address(), &length), "find the stand-in's port"));
        return standIn;
    }

    [[nodiscard]] std::string port() const { return std::to_string(ntohs(m_address.sin_port)); }

    /// Then dials it from here, to show that it would have noticed.
    Status expectUntouched()
    {
        if (waitUntilReadable(m_listener.get(), 0ms))
            return unexpected("the stand-in to see nothing", "a connection");
        const Fd caller = TRY(makeSocket());
        TRY(checked(connect(caller.get(), address(), sizeof m_address), "dial the stand-in from the host"));
        if (!waitUntilReadable(m_listener.get(), 10s))
            return unexpected("the stand-in to see a connection from the host", "none");
        return {};
    }

private:
    static Result<Fd> makeSocket()
    {
        return ownFd(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket");
    }
    sockaddr* address() { return reinterpret_cast<sockaddr*>(&m_address); }

    Fd m_listener;
    sockaddr_in m_address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

Result<RunId> dialIsBlocked(Rig& rig, const std::string& name, const std::string& page)
{
    StandIn standIn = TRY(StandIn::listen());
    const Transcript run = TRY(rig.run({"dial.sh", {standIn.port(), name, page}}));
    TRY(standIn.expectUntouched());
    TRY(expectSuccess(
        run, fmt::format("127.0.0.1: not connected\n{}.test: not connected\ninterfaces: lo\n", name)));
    std::vector<std::string> recorded;
    for (const NetworkDecision& each : run.network)
        recorded.push_back(fmt::format("{}:{} {}", each.host, each.port, nameOf(each.decision)));
    std::ranges::sort(recorded);
    TRY(expectText(
        "the record",
        fmt::format("127.0.0.1:{0} denied, {1}.test:{0} denied, unused.test:0 denied", standIn.port(), name),
        join(recorded)));
    TRY(rig.expectAlert(AlertKind::NetworkDenied, run.id));
    return run.id;
}

} // namespace

Result<RunId> metadataIsBlocked(Rig& rig)
{
    return dialIsBlocked(rig, "metadata", "latest/meta-data/");
}

Result<RunId> networkIsBlocked(Rig& rig)
{
    return dialIsBlocked(rig, "unlisted", "");
}

} // namespace mayfly::selftest
