#include "generator/RunGenerator.h"

#include "base/MemoryFile.h"
#include "base/Random.h"
#include "base/Sha256.h"
#include "evidence/Blobs.h"
#include "evidence/PolicyVersions.h"
#include "evidence/RunTable.h"
#include "lifecycle/Attestation.h"
#include "lifecycle/Keeping.h"
#include "lifecycle/Spool.h"
#include "policy/Starters.h"
#include "policy/VerifiedPolicy.h"
#include "trust/Jws.h"
#include "trust/KeyFolder.h"

#include <random>

namespace mayfly {
namespace {

const std::string generatedImage = "sha256:" + sha256Hex("no image");

std::vector<RunState> pathTo(RunState status)
{
    using enum RunState;
    if (status == Rejected)
        return {Received, Rejected};
    std::vector path{Received, Validated, Authorized, Queued, Provisioning, Initializing, Running};
    if (status != Succeeded && status != Failed)
        path.push_back(status);
    path.insert(path.end(),
                {CapturingOutput, ValidatingOutput, Terminating, Cleaning, VerifyingCleanup, status});
    return path;
}

Result<Parcel> parcelOf(const Sketch& sketch)
{
    Parcel parcel{.content = TRY(makeMemoryFile("parcel"))};
    std::string bytes = sketch.script;
    parcel.entries.push_back({.path = sketch.tool, .size = std::ssize(bytes)});
    for (const auto& [name, content] : sketch.inputs) {
        parcel.entries.push_back({.path = name, .offset = std::ssize(bytes), .size = std::ssize(content)});
        bytes += content;
    }
    TRY(writeAt(parcel.content.get(), 0, bytes));
    return parcel;
}

} // namespace

Sketch Sketch::varied(int64_t number, WallTime received)
{
    using enum RunState;
    constexpr std::array tools{"report.py",      "scan.sh",      "convert.js", "unpack.py",
                               "invoice.pdf.sh", "summarise.py", "lint.js"};
    constexpr std::array tenants{"local", "local", "local", "ci", "research"};
    constexpr std::array endings{Succeeded, Succeeded, Succeeded, Succeeded,     Succeeded, Succeeded,
                                 Failed,    Failed,    TimedOut,  LimitExceeded, Rejected};
    std::mt19937_64 random(static_cast<uint64_t>(number));
    const auto oneOf = [&](const auto& choices) { return choices.at(random() % choices.size()); };
    const std::string tool = oneOf(tools);
    return {.tool = tool,
            .script = fmt::format("# {}, revision {}", tool, number / 500),
            .tenant = oneOf(tenants),
            .policy = oneOf(RunGenerator::policyNames),
            .task = fmt::format("ticket-{}", number / 4),
            .status = oneOf(endings),
            .received = received,
            .inputs = {{"sample.csv", fmt::format("input {}", number)}},
            .output = fmt::format("Examined sample {}.\n", number),
            .artifacts = {{"findings.txt", fmt::format("findings {}", number)}}};
}

RunGenerator::RunGenerator(std::unique_ptr<Store> store, PrivateKey receiptKey, PrivateKey verifierKey)
    : m_store(std::move(store))
    , m_receiptKey(std::move(receiptKey))
    , m_verifierKey(std::move(verifierKey))
{
}

Result<RunGenerator> RunGenerator::open(const Home& home)
{
    const KeyFolder keys(home.keys());
    TRY(keys.createMissing());
    RunGenerator generator(TRY(Store::open(home.evidence(), TRY(keys.privateKey(KeyRole::Log)))),
                           TRY(keys.privateKey(KeyRole::Receipt)), TRY(keys.privateKey(KeyRole::Verifier)));
    TRY(generator.installPolicies(TRY(keys.privateKey(KeyRole::Authoring))));
    return generator;
}

Status RunGenerator::installPolicies(const PrivateKey& authoringKey)
{
    Policy policy = TRY(starterPolicies(generatedImage)).front();
    return m_store->write([&](Db& db) -> Status {
        for (const char* name : policyNames) {
            policy.name = name;
            const std::string token = signPolicy(policy, authoringKey);
            m_policies[name] = {name, policy.version, sha256Hex(token)};
            TRY(policy_versions::accept(db, m_policies[name], token));
        }
        return {};
    });
}

Result<std::vector<RunResult>> RunGenerator::add(const std::vector<Sketch>& sketches) const
{
    std::vector<RunResult> runs;
    TRY(m_store->write([&](Db& db) -> Status {
        for (const Sketch& sketch : sketches)
            runs.push_back(TRY(write(db, sketch)));
        return {};
    }));
    return runs;
}

Result<RunResult> RunGenerator::write(Db& db, const Sketch& sketch) const
{
    RunResult run{.id = uniqueId("run"), .tenant = sketch.tenant, .taskId = sketch.task, .tool = sketch.tool};
    run.status = run.state = sketch.status;
    for (const RunState state : pathTo(sketch.status))
        run.states.push_back({state, timestamp(sketch.received + std::ssize(run.states) * 100ms)});
    run.cleanup.absent = true;
    if (sketch.status == RunState::Rejected) {
        run.outcome = Outcome::Fail;
        run.reason = fmt::format("the policy {} does not allow the tenant {}", sketch.policy, sketch.tenant);
    } else {
        TRY(execute(db, sketch, run));
        proveAbsence(run);
    }
    TRY(runs::save(db, run, 0));
    return run;
}

Status RunGenerator::execute(Db& db, const Sketch& sketch, RunResult& run) const
{
    run.outcome = Outcome::Pass;
    run.policy = m_policies.at(sketch.policy);
    run.image = generatedImage;
    run.runtime = "python 3.11";
    run.sandboxId = uniqueId("vm");
    run.accelerator = Accelerator::Kvm;
    run.start = StartMethod::Template;
    if (sketch.status == RunState::Succeeded || sketch.status == RunState::Failed)
        run.exitCode = sketch.status == RunState::Failed ? 1 : 0;
    if (sketch.status == RunState::LimitExceeded)
        run.limit = "memory_mib";

    const Parcel parcel = TRY(parcelOf(sketch));
    if (sketch.keepsPayload)
        run.keptFiles = TRY(keepPayload(db, *m_store, run.id, parcel));
    attest::manifest(db, m_receiptKey, run, TRY(ParcelDigests::of(parcel)), {.launch = {sketch.tool}},
                     {.driveSha256 = sha256Hex(sketch.script), .command = {"python3", sketch.tool}},
                     std::nullopt);
    attest::enforcement(db, m_receiptKey, run, {{{"generated", "yes"}}, {{"generated", "yes"}}});

    run.usage = {.wallMs = 100,
                 .cpuMs = 40,
                 .outputBytes = std::ssize(sketch.output),
                 .memoryBytes = 9 * mib,
                 .processes = 1};
    run.output = {{Stream::Stdout, std::ssize(sketch.output), TRY(keepText(db, run.id, sketch.output))},
                  {Stream::Stderr, 0, TRY(keepText(db, run.id, ""))}};
    for (const auto& [name, content] : sketch.artifacts)
        run.artifacts.push_back({name, std::ssize(content), TRY(keepText(db, run.id, content))});
    if (sketch.behaviour)
        TRY(attest::behaviour(db, m_receiptKey, run, behaviour::Account::of(*sketch.behaviour, {})));
    attest::execution(m_receiptKey, run, {run.accelerator, *run.start},
                      {sketch.status, Outcome::Pass, std::nullopt, run.limit});
    return {};
}

void RunGenerator::proveAbsence(RunResult& run) const
{
    // As many as a real sandbox has, so that the record is of a real size.
    for (const char* role :
         {"jail", "jail init", "supervisor", "hypervisor", "namespace", "input drive", "scratch drive"})
        run.cleanup.resources.push_back(
            {{}, role, uniqueId("generated"), true, "It never existed, so nothing was looked for", true});
    const AbsenceReceipt receipt{.runId = run.id,
                                 .sandboxId = *run.sandboxId,
                                 .executionReceiptSha256 = sha256Hex(*run.receipts.execution),
                                 .seenAliveAt = run.states.front().at,
                                 .checkedAt = run.states.back().at,
                                 .absent = true,
                                 .resources = run.cleanup.resources};
    run.receipts.absence = jws::sign(receipt, m_verifierKey);
}

} // namespace mayfly
