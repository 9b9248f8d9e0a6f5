#include "guest/Session.h"

#include "base/Process.h"
#include "guest/Artifacts.h"
#include "guest/Boot.h"
#include "guest/Stage.h"
#include "guest/Supervision.h"

#include <unistd.h>

namespace mayfly::guest {
namespace {

/// Only the image's own programs run, and they have ended before the template is saved.
void warmCaches()
{
    for (const char* interpreter : {"/usr/bin/python3", "/usr/bin/bash"})
        std::ignore = runToEnd(
            {.program = interpreter, .arguments = {"-c", ""}, .environment = {"LANG=C.UTF-8"}}, 1min);
}

template <class Message>
Result<Message> await(wire::Channel& host)
{
    for (;;) {
        auto message = TRY(host.receive<ToGuest>(Deadline::never()));
        if (auto* wanted = std::get_if<Message>(&message))
            return std::move(*wanted);
        // Otherwise it is input or a Stop that crossed the tool's exit.
        if (const auto* greeting = std::get_if<Greet>(&message)) {
            if (greeting->warmCaches)
                warmCaches();
            host.post(FromGuest(Hello{}));
        }
    }
}

class GuestSurroundings final : public Surroundings {
public:
    explicit GuestSurroundings(Session& session)
        : m_session(session)
    {
    }

    Result<Gauges> sample() override { return m_session.meter.sample(); }
    Status killAll() override { return writeFile(toolCgroup / "cgroup.kill", "1"); }
    Result<Exited> finish(int exitCode) override { return m_session.meter.finish(exitCode); }
    void startClocks() override
    {
        m_session.tracer.startClock();
        m_session.network.startClock();
    }
    void relayTrace() override { m_session.tracer.relay(); }
    [[nodiscard]] int networkFd() const override { return m_session.network.fd(); }
    void serveNetwork() override { m_session.network.serve(); }
    void relayNetwork() override { m_session.network.relay(); }
    Status take(const StreamMessage& news) override { return m_session.network.take(news); }
    Status closeNetwork() override { return m_session.network.finish(); }

private:
    Session& m_session;
};

Status superviseTool(Session& session)
{
    GuestSurroundings surroundings(session);
    session.host.post(FromGuest(TRY(supervise(session.host, session.tool, surroundings))));
    return {};
}

Status deliver(Session& session)
{
    const auto listing = TRY(await<ListArtifacts>(session.host));
    const auto offers = TRY(offerArtifacts(session.host, listing, session.order.decoys));
    for (const int64_t position : TRY(await<FetchArtifacts>(session.host)).wanted)
        TRY(sendArtifact(session.host, listing, offers.at(position)));
    return {};
}

Status serve(wire::Channel& host, Status (*execute)(Session&))
{
    Meter meter = TRY(Meter::install());
    const SyscallFilter filter = TRY(SyscallFilter::compile(SyscallFilter::For::Vm));
    Tracer tracer(host);
    Network network = TRY(Network::install(host, tracer));
    Stage stage(meter, tracer, network, filter);

    // Everything up to here is shared by the clones of a template.
    for (;;) {
        const auto order = TRY(await<Prepare>(host));
        const Ready ready = TRY(stage.set(order));
        host.post(FromGuest(ready));
        if (ready.driveSha256 != order.driveSha256)
            return {}; // the digest tells the host why nothing follows

        TRY(await<Start>(host));
        Session session{host, order, stage.tool(), meter, tracer, network};
        if (!order.isRehearsal)
            return execute(session);
        TRY(superviseTool(session));
        TRY(deliver(session));
        TRY(stage.standBy(order, TRY(await<StandBy>(host))));
        host.post(FromGuest(Hello{}));
    }
}

} // namespace

Status superviseAndDeliver(Session& session)
{
    TRY(superviseTool(session));
    for (;;)
        TRY(deliver(session));
}

int runAsInit(Status (*execute)(Session&))
{
    auto port = getpid() == 1 ? boot() : fail("this is the init of Mayfly's guests");
    if (!port) {
        std::ignore = writeAll(STDERR_FILENO, port.error().message + "\n");
        return 1; // the kernel panics, which ends the VM
    }
    wire::Channel host(std::move(*port), largestToGuest);
    if (const Status served = serve(host, execute); !served)
        host.post(FromGuest(served.error()));
    std::ignore = host.flush(Deadline::never());
    for (;;)
        pause();
}

} // namespace mayfly::guest
