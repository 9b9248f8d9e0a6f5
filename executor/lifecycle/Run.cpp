#include "lifecycle/Run.h"

#include "evidence/RunTable.h"
#include "evidence/Sandboxes.h"
#include "lifecycle/Attestation.h"
#include "lifecycle/Authorization.h"
#include "lifecycle/Conclusion.h"
#include "lifecycle/Keeping.h"
#include "lifecycle/Layering.h"
#include "lifecycle/Leasing.h"
#include "policy/Ceilings.h"
#include "records/Summary.h"

namespace mayfly {
namespace {

/// An interpreter's options and variables can be code, which must not run outside a run. A terminal and a
/// gateway's authority are made for each run, and an interpreter looks at them as it starts.
bool mayStartAhead(const Launch& launch, const RunRequest& request, const Policy& policy)
{
    // Node takes some long options, such as --env-file, even from after the script.
    const bool hasOptions = !launch.interpreterOptions.empty() ||
                            (launch.interpreter == Interpreter::Node &&
                             std::ranges::any_of(request.arguments, [](const std::string& word) {
                                 return word.starts_with("--");
                             }));
    return launch.interpreter != Interpreter::None && !hasOptions && request.environment.empty() &&
           policy.environment.set == EnvironmentPolicy().set && !request.terminal &&
           policy.network.mode == NetworkMode::Deny;
}

} // namespace

Run::Run(const Services& services, LiveRun& live, Submission submission)
    : m_services(services)
    , m_live(live)
    , m_submission(std::move(submission))
    , m_journal(services,
                {.id = live.id,
                 .tenant = live.tenant,
                 .taskId = m_submission.request.taskId,
                 .tool = m_submission.digests.tool.path,
                 .trial = m_submission.request.trial.has_value()},
                &live.feed)
    , m_result(m_journal.result())
{
}

void Run::perform()
{
    m_services.board.add({m_live.id, m_live.tenant, m_result.tool, m_submission.request.policy,
                          m_submission.caller, m_submission.request.agentCall});
    m_live.feed.observe(std::bind_front(&RunBoard::note, &m_services.board, m_live.id));
    if (const Status received = m_journal.enter(RunState::Received); !received) {
        m_live.feed.publish(received.error());
        return;
    }
    m_live.feed.publish(RunAccepted{m_result.id});
    for (const auto step :
         {&Run::validate, &Run::authorizeAndQueue, &Run::provision, &Run::initialize, &Run::execute}) {
        const Status done = m_live.cancellation.reason() ? fail("it was cancelled") : (this->*step)();
        if (!done) {
            endBeforeRunning(done.error());
            break;
        }
    }
    tearDown();
}

Status Run::validate()
{
    TRY(m_submission.objection);
    TRY(m_services.custody.checkOpen());
    if (Status room = m_services.store.checkRoom(); !room) {
        report(AlertKind::EvidenceFailure, room.error().message);
        return room;
    }
    m_payloadMemory =
        TRY(m_services.admission.reservePayloadMemory(TRY(sizeOf(m_submission.parcel.content.get()))));
    m_policy = policyFor(m_services, m_submission.request);
    if (m_policy)
        m_result.provider = (*m_policy)->provider;
    PackedDrive packed = TRY(packDrive(m_services.custody, m_result.id, m_submission.parcel,
                                       m_submission.request, m_result.provider, m_live.cancellation.fd()));
    m_unpackingIsGone = std::move(packed.jailIsGone);
    m_payloadMemory.reset();
    m_payloadMemory = TRY(m_services.admission.reservePayloadMemory(TRY(sizeOf(packed.drive.get()))));
    m_contents = std::move(packed.contents);
    m_workload = {std::move(packed.drive), std::move(packed.sha256),
                  TRY(commandFor(m_services, m_submission.request, m_contents.launch))};
    return m_journal.enter(RunState::Validated);
}

Status Run::authorizeAndQueue()
{
    const RunRequest& request = m_submission.request;
    const VerifiedPolicy policy = TRY(m_policy);
    m_result.policy = policy.ref();
    if (request.policySha256 && request.policySha256 != m_result.policy->sha256)
        return refuse("the policy {} is not the version that was asked for", request.policy);
    TRY(policy.permitsRuntime(m_contents.launch.runtime()));
    m_workload.environment = TRY(policy.environmentWith(request.environment));
    if (request.terminal) {
        TRY(policy.permitsTerminal());
        m_workload.giveTerminal(*request.terminal);
    }
    if (policy->behaviour.decoys)
        m_workload.decoys = behaviour::makeDecoys();
    if (policy->network.mode != NetworkMode::Deny)
        m_workload.trustGateway();
    m_authority = TRY(authorize(m_services, policy, request.tenant));
    TRY(lendSecrets(m_services.secrets, *policy, m_workload));
    if (request.layer)
        TRY(addLayer(m_services, *request.layer, *m_authority, m_workload, m_result));
    m_result.image = m_authority->image.digest;
    m_result.runtime = m_authority->image.description.versionOf(m_contents.launch.runtime());
    if (const Interpreter interpreter = m_contents.launch.interpreter; interpreter != Interpreter::None)
        m_workload.command.front() = TRY(m_authority->image.description.pathOf(nameOf(interpreter)));
    TRY(m_journal.attach([&](Db& db, RunResult& result) -> Status {
        if (policy->evidence.keepPayload)
            result.keptFiles = TRY(keepPayload(db, m_services.store, result.id, m_submission.parcel));
        m_workload.manifest = attest::manifest(db, m_services.receiptKey, result, m_submission.digests,
                                               m_contents, m_workload, m_authority->layer);
        return {};
    }));
    m_submission.parcel = {};
    m_services.board.noteCeilings(m_live.id, ceilingsOf(policy->limits));
    TRY(m_journal.enter(RunState::Authorized));

    const Demand demand = m_services.providers.of(m_result.provider).demandOf(commission());
    TRY(m_services.admission.checkFits(demand));
    auto ticket = m_services.admission.join(demand);
    if (!ticket)
        report(AlertKind::QueueFull, ticket.error().message);
    m_ticket = TRY(std::move(ticket));

    TRY(m_journal.enter(RunState::Queued, [&](Db& db) {
        if (request.idempotencyKey)
            runs::bindKey(db, *request.idempotencyKey,
                          {m_result.id, request.fingerprint(m_submission.digests.listing)});
        return Status();
    }));
    std::array<pollfd, 2> watched{{{m_ticket->granted.fd(), POLLIN}, {m_live.cancellation.fd(), POLLIN}}};
    waitForAny(watched, Deadline::never());
    return {};
}

Status Run::provision()
{
    TRY(m_journal.enter(RunState::Provisioning));
    // Much may have happened in the queue.
    TRY(m_services.custody.checkOpen());
    if (TRY(policyFor(m_services, m_submission.request)).token() != m_authority->policy.token())
        return fail("the policy {} was replaced while the run waited", m_submission.request.policy)
            .withCure("Run it again.");
    TRY(m_services.images.open(m_authority->image.digest));
    if (m_authority->layer)
        TRY(m_services.layers.open(m_authority->layer->digest));
    TRY(checkInForce(m_services, *m_authority));

    if (m_result.provider == ProviderKind::MicroVm)
        m_spare = TRY(m_services.spares.take(forecast(), m_live.id, m_live.cancellation.fd()));
    if (m_spare)
        m_workload.decoys = m_spare->decoys;
    m_sandbox =
        m_spare ? std::move(m_spare->sandbox) : m_services.providers.of(m_result.provider).plan(commission());
    m_origin = TRY(m_sandbox->provision(m_workload));
    m_result.sandboxId = m_sandbox->claim()->footprint.sandboxId;
    m_result.accelerator = m_origin.accelerator;
    m_result.start = m_origin.start;
    return {};
}

Status Run::initialize()
{
    TRY(m_journal.enter(RunState::Initializing));
    TRY(m_sandbox->prepare(m_workload));
    const Sighting sighting = TRY(m_services.custody.witness(*m_sandbox->claim()));
    for (const Resource& resource : sighting.resources)
        m_result.cleanup.resources.push_back({resource.kind, resource.role, resource.identity, true});
    const Enforcement enforcement = TRY(m_sandbox->initialize(sighting));
    TRY(m_unpackingIsGone.get());
    m_workload.drive.close();
    // Once more, since a VM can take many seconds to start.
    TRY(checkInForce(m_services, *m_authority));
    return m_journal.attach([&](Db& db, RunResult& result) {
        attest::enforcement(db, m_services.receiptKey, result, enforcement);
        return Status();
    });
}

Status Run::execute()
{
    // On record before the tool starts, so that no crash can hide an execution.
    TRY(m_journal.enter(RunState::Running));
    const Limits& limits = m_authority->policy->limits;
    Execution execution(*m_sandbox, *m_authority->policy, m_workload, m_live);
    if (m_submission.request.mcp)
        execution.interview(*m_submission.request.mcp, m_services);
    ArtifactIntake intake(limits);
    ArtifactIntake dropped(limits, ArtifactIntake::Of::DroppedFiles);
    if (const Status captured = capture(execution, intake, dropped); !captured)
        loseGuest(captured.error());
    execution.endTraffic();
    m_terminated = std::async(std::launch::async, &Sandbox::terminate, m_sandbox.get());
    m_journal.pass(RunState::Terminating);
    keepWhatItLeft(execution, intake, dropped);

    if (m_journal.ending()->limit || !m_result.limitsReached.empty())
        report(AlertKind::RepeatedLimitBreaches,
               fmt::format("Runs of the tenant {} keep reaching their limits.", m_live.tenant));
    reportTraffic(execution.traffic());
    return {};
}

Status Run::capture(Execution& execution, ArtifactIntake& intake, ArtifactIntake& dropped)
{
    const Ending ending = TRY(execution.run(std::move(m_submission.input), m_workload.terminal));
    m_journal.end(ending);
    m_result.limit = ending.limit;
    // Beside the wait rather than before it, so that a busy store cannot put off the use of force.
    std::future<void> noted;
    const bool ranToItsEnd = ending.status == RunState::Succeeded || ending.status == RunState::Failed;
    if (!ranToItsEnd)
        noted = std::async(std::launch::async, &Journal::pass, &m_journal, ending.status);
    const Status exited = execution.awaitExit();
    if (!exited)
        m_sandbox->terminate();
    if (noted.valid())
        noted.get();

    m_journal.pass(RunState::CapturingOutput);
    TRY(exited);
    if (ranToItsEnd)
        m_result.exitCode = execution.exit()->code;
    else if (m_submission.request.invocationSha256) // without its exit code, a broker's run gets no receipt
        std::ignore = m_services.store.write(
            std::bind_front(&sandboxes::noteStop, m_result.id, execution.exit()->code));
    const Seconds patience(m_authority->policy->limits.teardownSeconds);
    TRY(m_sandbox->collect(intake, patience));
    if (m_authority->policy->behaviour.keepDroppedFiles)
        TRY(m_sandbox->collect(dropped, patience));
    TRY(m_sandbox->dismiss(patience));
    m_journal.pass(RunState::ValidatingOutput);
    return {};
}

void Run::keepWhatItLeft(Execution& execution, const ArtifactIntake& intake, const ArtifactIntake& dropped)
{
    const Result<behaviour::Account> account = execution.closeAccount(intake);
    const Status kept = m_journal.attach([&](Db& db, RunResult& result) -> Status {
        if (!account)
            return Failure(account.error());
        TRY(m_services.store.checkRoom(execution.outputBytes() + intake.bytesReceived() +
                                       dropped.bytesReceived() + account->bytes()));
        TRY(attest::behaviour(db, m_services.receiptKey, result, *account));
        TRY(execution.keepIn(db, result));
        TRY(dropped.keepIn(db, result));
        return intake.keepIn(db, result);
    });
    if (!kept) {
        report(AlertKind::EvidenceFailure, kept.error().message);
        m_journal.spoil(kept.error());
        return;
    }
    attest::execution(m_services.receiptKey, m_result, m_origin, *m_journal.ending());
}

void Run::tearDown()
{
    if (m_unpackingIsGone.valid())
        m_unpackingIsGone.wait(); // the conclusion finds its verdict in the ledger
    if (m_sandbox && !m_terminated.valid())
        m_sandbox->terminate();
    if (m_result.state == RunState::Cancelled || m_result.state == RunState::Interrupted)
        m_journal.pass(RunState::Terminating);
    if (m_journal.ending()->status != RunState::Rejected)
        m_journal.pass(RunState::Cleaning);
    if (m_terminated.valid())
        m_terminated.get();
    const Seconds patience =
        (m_authority ? Seconds(m_authority->policy->limits.teardownSeconds) : Custody::usualPatience) +
        (m_sandbox ? m_sandbox->furtherTeardownTime() : 0s);
    // If it cannot be recorded, the client is told, and recovery finishes the run once the store works.
    std::ignore = conclude(m_services, m_journal, m_sandbox ? m_sandbox->claim() : nullptr, patience);
    m_ticket.reset(); // or its memory would count against the next spare
    if (m_result.reached(RunState::Running) && m_origin.start != StartMethod::Cold && !m_result.trial)
        m_services.spares.expectMoreLike(forecast());
}

void Run::endBeforeRunning(const Error& error)
{
    const RunState state = m_result.state;
    if (auto reason = m_live.cancellation.reason()) {
        m_journal.end({RunState::Cancelled, Outcome::Error, std::move(reason)});
    } else if (state == RunState::Provisioning || state == RunState::Initializing) {
        m_journal.end(Ending::because(RunState::ProvisionFailed, error));
        if (m_sandbox) // otherwise it was turned away as it left the queue
            report(AlertKind::RepeatedStartFailures,
                   "Runs keep failing to start. The last cause: " + error.message);
    } else {
        const bool beforeQueue = !m_result.reached(RunState::Queued);
        m_journal.end(Ending::because(beforeQueue ? RunState::Rejected : RunState::Interrupted, error));
    }
    if (const RunState status = m_journal.ending()->status; status != RunState::Rejected)
        m_journal.pass(status);
}

void Run::loseGuest(const Error& error)
{
    m_sandbox->terminate();
    if (error.refusal)
        report(AlertKind::EscapeSign, error.message);
    else if (m_result.provider == ProviderKind::Kubernetes)
        report(AlertKind::SupervisorLost, "The run's Pod was lost: " + error.message);
    else
        report(AlertKind::SupervisorLost, "The run's VM was lost: " + error.message);
    m_journal.spoil(error);
    if (m_journal.ending()->status == RunState::Interrupted)
        m_journal.pass(RunState::Interrupted);
}

void Run::reportTraffic(const TrafficEnd& traffic)
{
    if (traffic.gatewayLoss)
        report(AlertKind::GatewayLost, "The run lost its network: " + *traffic.gatewayLoss);
    std::vector<std::string> denied;
    for (const NetworkDecision& each : m_result.network) {
        if (each.decision == Decision::Denied)
            denied.push_back(placeInWords(each.host, each.port));
    }
    if (!denied.empty())
        report(AlertKind::NetworkDenied,
               fmt::format("{} tried to reach {}, and was denied.", m_result.tool, joinFirst(denied, 3)));
}

void Run::report(AlertKind kind, std::string summary)
{
    m_services.alarm.report({kind, std::move(summary), m_result.id, m_live.tenant});
}

Forecast Run::forecast() const
{
    const RunRequest& request = m_submission.request;
    const Launch& launch = m_contents.launch;
    Forecast forecast{m_live.tenant, m_result.policy->name, m_result.policy->sha256, request.layer,
                      launch.interpreter};
    if (mayStartAhead(launch, request, *m_authority->policy)) {
        forecast.command = m_workload.command;
        forecast.environment = m_workload.environment;
    }
    return forecast;
}

Commission Run::commission() const
{
    return {m_live.id, m_live.tenant, *m_authority, m_services.custody, m_live.cancellation.fd()};
}

} // namespace mayfly
