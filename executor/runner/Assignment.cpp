#include "runner/Assignment.h"

#include "base/Sha256.h"
#include "guest/Artifacts.h"
#include "guest/Workspace.h"
#include "records/Receipts.h"
#include "runner/PodMeter.h"
#include "runner/Unloading.h"
#include "trust/Jws.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <csignal>

namespace mayfly::runner {
namespace {

using guest::FromGuest;
using guest::ToGuest;

Status checkAuthority(const Assignment& assignment, const Settings& settings, const Charter& charter,
                      const guest::Prepare& order)
{
    if (sha256Hex(charter.manifest) != assignment.manifestSha256)
        return refuse("the manifest is not the one that the Pod was made for");
    const PublicKey signer = TRY(PublicKey::fromPem(settings.receiptKey));
    const auto manifest = TRY(jws::verify<Manifest>(charter.manifest, signer).during("the manifest"));
    if (manifest.runId != assignment.runId || manifest.driveSha256 != order.driveSha256 ||
        manifest.commandSha256 != sha256Hex(nulTerminatedWords(order.command)) ||
        manifest.environmentSha256 != sha256Hex(nulTerminatedWords(order.environment)))
        return refuse("the order differs from its manifest");
    return {};
}

/// The termination log is a file on the node's disk that anyone may write, and so needs a bound of its own.
Status limitFileSize(int64_t bytes)
{
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{static_cast<rlim_t>(bytes), static_cast<rlim_t>(bytes)};
    return checked(setrlimit(RLIMIT_FSIZE, &limit), "set a resource limit");
}

Result<guest::Ready> describe(const guest::ToolProcess& tool, const PodMeter& meter, std::string driveSha256)
{
    guest::Ready ready{.driveSha256 = std::move(driveSha256)};
    TRY(tool.describe(ready));
    // The tool inherits it, and gVisor's /proc does not show it.
    ready.noNewPrivileges = prctl(PR_GET_NO_NEW_PRIVS, 0, 0, 0, 0) == 1;
    ready.confinement.diskBytes = meter.freeBytesAtStart();
    utsname system{};
    uname(&system);
    ready.kernel = system.release;
    return ready;
}

/// gVisor lets the tool reopen the runner's pipes through /proc, so none may lead to the Pod's log.
Status closeLog()
{
    const Fd null = TRY(openFile("/dev/null", O_WRONLY));
    TRY(checked(dup2(null.get(), STDOUT_FILENO), "close the log"));
    return checked(dup2(null.get(), STDERR_FILENO), "close the log");
}

Status handOver(wire::Channel& engine)
{
    guest::ListArtifacts listing;
    std::vector<guest::ArtifactOffer> offers;
    for (;;) {
        // Anything else is input or a Stop that crossed the tool's exit.
        const auto message = TRY(engine.receive<ToGuest>(Deadline::never()));
        if (const auto* list = std::get_if<guest::ListArtifacts>(&message)) {
            listing = *list;
            offers = TRY(guest::offerArtifacts(engine, listing, {}));
        } else if (const auto* fetch = std::get_if<guest::FetchArtifacts>(&message)) {
            for (const int64_t position : fetch->wanted)
                TRY(guest::sendArtifact(engine, listing, offers.at(position)));
        } else if (const auto* finish = std::get_if<guest::Finish>(&message)) {
            return writeFile(terminationLog, json::encode(LastWords{finish->executionReceiptRef}));
        }
    }
}

} // namespace

Status carryOut(const Assignment& assignment, const Settings& settings, wire::Channel& engine)
{
    engine.post(Hello{.image = settings.image});
    const auto charter = TRY(engine.receive<Charter>(Deadline::never()).during("no manifest came"));
    const auto order = TRY(engine.receive<guest::Prepare>(Deadline::never()));
    TRY(checkAuthority(assignment, settings, charter, order));
    const std::string driveSha256 = TRY(unload(engine, order.driveBytes, guest::workspace / "input"));
    if (driveSha256 != order.driveSha256)
        return refuse("the payload differs from its manifest");

    for (const char* folder : {"work", "output"})
        TRY(makeFolders(guest::workspace / folder, 0755));
    PodMeter meter = TRY(PodMeter::begin(order.confinement));
    const auto filter = TRY(guest::SyscallFilter::compile(guest::SyscallFilter::For::Pod));
    auto tool = TRY(guest::ToolProcess::prepare(order, filter,
                                                std::bind_front(limitFileSize, order.confinement.diskBytes)));
    engine.post(FromGuest(TRY(describe(tool, meter, driveSha256))));

    if (!std::holds_alternative<guest::Start>(TRY(engine.receive<ToGuest>(Deadline::never()))))
        return refuse("the engine did not say to start");
    const Status done = [&]() -> Status {
        TRY(closeLog());
        engine.post(FromGuest(TRY(guest::supervise(engine, tool, meter))));
        return handOver(engine);
    }();
    if (!done) {
        // The engine hangs up once it has read this.
        engine.post(FromGuest(done.error()));
        for (const Deadline deadline = 5s; engine.receive<ToGuest>(deadline);) {
        }
    }
    return done;
}

} // namespace mayfly::runner
