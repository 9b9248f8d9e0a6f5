#include "pod/Pod.h"

#include "base/Sha256.h"
#include "link/Checklist.h"
#include "pod/PodInspection.h"
#include "pod/PodSpec.h"
#include "runner/RunnerProtocol.h"

#include <csignal>

namespace mayfly {
namespace {

using kubernetes::PodView;

/// How long a kubelet may take to report that a container has ended.
constexpr Seconds reportingTime{10};

bool hasStartedOrEnded(const PodView& pod)
{
    return pod.isRunning() || pod.hasEnded() || pod.isBeingDeleted();
}

} // namespace

Result<Origin> Pod::provision(const Workload& workload)
{
    m_startDeadline = Seconds(m_policy.kubernetes.startSeconds);
    const Reception::Ticket ticket = m_provider.reception().expect(m_commission.runId.value());
    TRY(create(workload));
    TRY(see(m_pods->await(*m_view, hasStartedOrEnded, m_startDeadline, m_commission.cancelFd)));
    TRY(checkAlive());
    const std::string fingerprint = TRY(awaitAnnouncement());
    // A log is asked for by name, so only this shows that it was this Pod's.
    TRY(see(m_pods->find(*m_commission.runId)));
    m_provider.reception().identify(ticket, fingerprint);
    m_stream = TRY(awaitRunner(ticket));
    m_tunnel = TRY(Tunnel::open(m_policy.network, nullptr));
    return Origin{.start = StartMethod::Cold};
}

Status Pod::create(const Workload& workload)
{
    const std::string& runId = m_commission.runId.value();
    const std::string& podNamespace = m_policy.kubernetes.podNamespace;
    m_pods = TRY(m_provider.podsIn(podNamespace));
    const auto namespaceUid = m_pods->namespaceUid();
    if (!namespaceUid)
        return fail("the cluster cannot be used: {}", namespaceUid.error().message)
            .withCure("`mayfly doctor` names the cure.");
    m_networkPolicyUid = TRY(m_pods->checkDefaultDeny());

    m_claim = TRY(m_commission.custody.enter(Footprint::ofNewPod({podNamespace, runId, *namespaceUid})));
    const std::string pod = podFor(m_policy, m_commission.authority.policy.ref(),
                                   {runId, m_claim->footprint.sandboxId, sha256Hex(workload.manifest)});
    // Once only, whatever comes of it. Without an answer, the ledger goes on saying that it may yet appear.
    const auto made = m_pods->create(pod);
    if (made || made.error().refusal) {
        m_claim->footprint.notePodUid(made ? made->uid() : std::string(PodIdentity::refused));
        TRY(m_commission.custody.update(*m_claim));
    }
    if (!made)
        return fail("cannot create the Pod: {}", made.error().message);
    m_view = *made;
    m_asked = TRY(json::Reader::parse(pod));
    return checkAsAsked(*m_asked, made->object());
}

Result<std::string> Pod::awaitAnnouncement()
{
    do {
        const auto log = m_pods->log(*m_commission.runId);
        if (!log)
            return fail("cannot read the Pod's log: {}", log.error().message);
        if (const size_t end = log->find('\n'); end != std::string::npos) {
            if (!log->starts_with(runner::announcement))
                return explain({"the Pod's log does not begin as a runner's does"});
            return log->substr(0, end).substr(runner::announcement.size());
        }
    } while (!m_startDeadline.passed() && !waitUntilReadable(m_commission.cancelFd, 200ms));
    return fail("the Pod's runner did not start in time");
}

Result<Fd> Pod::awaitRunner(const Reception::Ticket& ticket)
{
    while (!m_startDeadline.passed() && !waitUntilReadable(m_commission.cancelFd, 0ms)) {
        std::array<pollfd, 2> watched{{{ticket->arrived.fd(), POLLIN}, {m_commission.cancelFd, POLLIN}}};
        waitForAny(watched, std::min(m_startDeadline, Deadline(2s)));
        if (Fd stream = m_provider.reception().take(ticket))
            return stream;
        TRY(see(m_pods->find(*m_commission.runId)));
        TRY(checkAlive());
    }
    return fail("the Pod's runner did not reach the engine in time")
        .withCure(
            "It needs `mayfly broker serve --runners`, and a NetworkPolicy that lets it connect there.");
}

Status Pod::prepare(const Workload& workload)
{
    m_order = {.driveBytes = TRY(sizeOf(workload.drive.get())),
               .driveSha256 = workload.driveSha256,
               .confinement = confinementOf(m_policy),
               .command = workload.command,
               .environment = workload.environment};
    if (m_order.driveBytes > m_order.confinement.diskBytes)
        return fail("in a Pod the tool and its inputs count against limits.disk_mib, and they have {}",
                    sizeInWords(m_order.driveBytes));
    TRY(load(workload));
    m_link.emplace(std::move(m_stream));
    return {};
}

Status Pod::load(const Workload& workload)
{
    wire::Channel runner(TRY(duplicate(m_stream.get())), guest::largestFromGuest);
    const auto hello = runner.receive<runner::Hello>(m_startDeadline, {m_commission.cancelFd});
    if (!hello)
        return explain(hello.error());
    if (hello->protocol != runner::protocolVersion || hello->image != m_policy.image)
        return refuse(
                   "kubernetes.image is an export of another image than the policy's, or by another version "
                   "of Mayfly")
            .withCure("Export it again with `mayfly cluster image`.");
    runner.post(runner::Charter{workload.manifest});
    runner.post(m_order);
    const Status sent = FileRange{workload.drive.get(), 0, m_order.driveBytes}.forEachChunk([&](auto bytes) {
        return waitUntilReadable(m_commission.cancelFd, 0ms)
                   ? fail("it was cancelled")
                   : runner.send(runner::Cargo{std::string(bytes)}, m_startDeadline);
    });
    return sent ? sent : explain(sent.error());
}

Result<Enforcement> Pod::initialize(const Sighting&)
{
    const auto ready = m_link->awaitReady(m_startDeadline, m_commission.cancelFd);
    if (!ready)
        return explain(ready.error());
    TRY(checkAsAsked(*m_asked, m_view->object()));
    return inspectPod({*m_view, m_networkPolicyUid, m_order, *ready});
}

Result<std::optional<SandboxEvent>> Pod::nextEvent(Deadline deadline, int cancelFd)
{
    auto event = m_link->nextEvent(deadline, cancelFd);
    if (!event) {
        const Failure failure = explain(std::move(event.error()));
        m_ranOutOfMemory = m_view->container({"state", "terminated", "reason"}) == "OOMKilled";
        if (!m_ranOutOfMemory)
            return failure;
        return ToolExit{.code = 128 + SIGKILL, .outOfMemory = true};
    }
    const auto* exit = *event ? std::get_if<ToolExit>(&**event) : nullptr;
    if (const auto* usage = exit ? &exit->peaks : *event ? std::get_if<Usage>(&**event) : nullptr) {
        // A signed record holds only numbers that JSON keeps exactly.
        m_cpuTime = std::clamp<Milliseconds>(Milliseconds(usage->cpuMs), m_cpuTime, std::chrono::years(1));
    }
    return event;
}

Status Pod::collect(ArtifactIntake& intake, Seconds patience)
{
    const Status collected = m_ranOutOfMemory ? Status() : m_link->collect(intake, patience);
    return collected ? collected : explain(collected.error());
}

Status Pod::dismiss(Seconds patience)
{
    if (m_ranOutOfMemory)
        return {};
    const std::string& reference = *m_commission.runId;
    TRY(m_link->finish({reference}, patience));
    TRY(awaitEnd(std::max(patience, reportingTime)));
    if (!m_view->hasEnded())
        return fail("the cluster did not report the end of the Pod's runner in time");
    if (m_view->container({"state", "terminated", "message"}) != json::encode(runner::LastWords{reference}))
        return refuse("the Pod's termination message is not its runner's");
    return {};
}

Seconds Pod::furtherTeardownTime() const
{
    // A kubelet lets go of a Pod only once it has finished pulling its image.
    const bool mayBePulling = m_view && !m_view->isRunning() && !m_view->hasEnded();
    return Seconds(mayBePulling ? m_policy.kubernetes.startSeconds : 0);
}

void Pod::terminate()
{
    m_link.reset();
    m_stream.close();
}

Status Pod::see(Result<std::optional<PodView>> view)
{
    if (!view)
        return fail("cannot look at the Pod: {}", view.error().message);
    if (!*view)
        return fail("someone else deleted the Pod");
    if ((*view)->uid() != m_view->uid())
        return fail("someone replaced the Pod with another");
    m_view = std::move(*view);
    return {};
}

Status Pod::awaitEnd(Deadline deadline)
{
    return see(m_pods->await(*m_view, &PodView::hasEnded, deadline));
}

Status Pod::checkAlive() const
{
    if (m_view->isBeingDeleted())
        return fail("someone else deleted the Pod");
    if (const std::string trouble = m_view->trouble(); !m_view->isRunning() && !trouble.empty())
        return fail("the Pod is not running: {}", trouble);
    if (m_view->isRunning())
        return {};
    if (!m_view->hasEnded())
        return fail("the Pod's runner did not start in time");
    const std::vector<std::string> lines = split(m_pods->log(*m_commission.runId).value_or(""), "\n");
    const bool gaveCause = !lines.empty() && !lines.back().starts_with(runner::announcement);
    return fail("the Pod's runner ended: {}",
                gaveCause ? lines.back() : m_view->container({"state", "terminated", "reason"}));
}

Failure Pod::explain(Error error)
{
    if (error.refusal)
        return breachOfProtocol(error);
    if ((m_link && m_link->hasComplained()) || waitUntilReadable(m_commission.cancelFd, 0ms))
        return Failure(std::move(error));
    Status alive = awaitEnd(reportingTime);
    if (alive)
        alive = checkAlive();
    return Failure(alive ? std::move(error) : std::move(alive.error()));
}

} // namespace mayfly
