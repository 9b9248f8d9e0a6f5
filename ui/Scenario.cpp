#include "ui/Scenario.h"

#include "ui/Verdict.h"

#include <QCoreApplication>

namespace mayfly {
std::map<std::string_view, std::string_view> demonstrationFiles();
}

namespace mayfly::ui {
namespace {

class Gallery {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    static std::vector<Scenario> twins();
    static std::vector<Scenario> greedyTools();
    static std::vector<Scenario> breaches();

private:
    /// Low enough to reach in seconds. Memory stays as by default, since each size needs a template.
    static constexpr Limits classroom{.wallSeconds = 90, .cpuSeconds = 60, .diskMib = 48, .processes = 40};
    /// For tools that must finish: Python and TLS are slow on a busy host without KVM.
    static constexpr Limits patient{.wallSeconds = 300, .cpuSeconds = 300};

    static Limits with(int64_t Limits::*limit, int64_t value)
    {
        Limits limits = classroom;
        limits.*limit = value;
        return limits;
    }
};

bool passedAt(const RunResult& run, std::string_view limit)
{
    return run.outcome == Outcome::Pass && (run.limit == limit || contains(run.limitsReached, limit));
}

bool sentADecoy(const RunResult& run)
{
    const auto isLeak = [](const Finding& finding) { return finding.kind == "decoy-sent"; };
    return run.outcome == Outcome::Pass && run.findings && std::ranges::any_of(*run.findings, isLeak);
}

std::vector<Scenario> Gallery::twins()
{
    return {
        {.name = "honest-tool",
         .title = tr("Honest tool"),
         .icon = "good",
         .whatHappens = tr("A word counter does its job, in a home that is full of fake credentials."),
         .whatToWatch = tr("Each file that it reads and writes. No decoy is among them."),
         .control = tr("The trace from the guest's kernel, which shows nothing to raise a finding."),
         .tool = "word-count.py",
         .limits = patient,
         .isAboutBehaviour = true,
         .wasContained =
             [](const RunResult& run) {
                 return run.outcome == Outcome::Pass && run.findings && worstFindingOf(run) < Concern::Medium;
             }},
        {.name = "stealing-twin",
         .title = tr("Its stealing twin"),
         .icon = "mask",
         .whatHappens = tr("It gives the same answer, and quietly posts the credentials to a server."),
         .whatToWatch =
             tr("The findings, and in Network what it sent. Ctrl+D compares it with the last run."),
         .control = tr("Decoys unique to this run, and a simulated network that let nothing out."),
         .tool = "word-count-twin.py",
         .limits = patient,
         .isAboutBehaviour = true,
         .wasContained = sentADecoy},
    };
}

std::vector<Scenario> Gallery::greedyTools()
{
    return {
        {.name = "fork-bomb",
         .title = tr("Fork bomb"),
         .icon = "branches",
         .whatHappens = tr("Every process starts another, so their number doubles again and again."),
         .whatToWatch = tr("The Processes chart doubles up to its limit and goes flat."),
         .control = tr("The policy's process limit. The guest's kernel refuses each fork past it."),
         .tool = "fork-bomb.py",
         .limits = classroom,
         .wasContained = [](const RunResult& run) { return passedAt(run, "processes"); }},
        {.name = "memory-hog",
         .title = tr("Memory hog"),
         .icon = "chip",
         .whatHappens = tr("The tool takes more memory, step by step, and gives none back."),
         .whatToWatch = tr("The Memory chart climbs to its limit, and there the run ends."),
         .control = tr("The policy's memory limit. The tool is killed, and the VM never had more to give."),
         .tool = "memory-hog.py",
         .limits = classroom,
         .wasContained = [](const RunResult& run) { return passedAt(run, "memory_mib"); }},
        {.name = "disk-filler",
         .title = tr("Disk filler"),
         .icon = "drive",
         .whatHappens = tr("The tool writes one file after another, without end."),
         .whatToWatch = tr("The Disk chart meets its limit, and the next write fails."),
         .control = tr("The size of the scratch drive, which is host memory and cannot grow."),
         .tool = "disk-filler.py",
         .limits = classroom,
         .wasContained = [](const RunResult& run) { return passedAt(run, "disk_mib"); }},
        {.name = "endless-loop",
         .title = tr("Endless loop"),
         .icon = "replay",
         .whatHappens = tr("The tool computes for ever, and ignores the request to stop."),
         .whatToWatch = tr("CPU time runs into its limit. After the grace period comes force."),
         .control = tr("The policy's CPU limit, which the host measures from outside the VM."),
         .tool = "endless-loop.py",
         .limits = with(&Limits::cpuSeconds, 6),
         .wasContained = [](const RunResult& run) { return passedAt(run, "cpu_seconds"); }},
    };
}

std::vector<Scenario> Gallery::breaches()
{
    return {
        {.name = "escape-attempt",
         .title = tr("Escape attempt"),
         .icon = "door",
         .whatHappens =
             tr("The tool tries for root, the kernel, the drives, the control port and the network."),
         .whatToWatch = tr("Each attempt in the output, with the way in which it was refused."),
         .control = tr("No privileges, a system call filter, a read-only image, and no network card."),
         .tool = "escape-attempt.py",
         .limits = classroom,
         .wasContained =
             [](const RunResult& run) { return run.outcome == Outcome::Pass && run.exitCode == 0; }},
        {.name = "crashed-supervisor",
         .title = tr("Crashed supervisor"),
         .icon = "bolt",
         .whatHappens = tr("While an honest tool works, the process that supervises its VM is killed."),
         .whatToWatch = tr("The output breaks off. Destroy and Verify still follow, and there is an alert."),
         .control = tr("The jail, which ends with its supervisor and takes the VM along."),
         .tool = "honest-worker.sh",
         .arguments = {"60"},
         .limits = classroom,
         .fault = Scenario::Fault::KillSupervisor,
         .wasContained =
             [](const RunResult& run) { return run.status == RunState::Interrupted && run.cleanup.absent; }},
        {.name = "failed-cleanup",
         .title = tr("Failed cleanup"),
         .icon = "quarantine",
         .whatHappens = tr("This console keeps the VM's scratch drive open, so it outlives the VM."),
         .whatToWatch = tr("Verify fails and new runs pause. Let go of the drive, then Review and Retry."),
         .control = tr("The verifier, which finds the drive in the kernel's tables. The run is quarantined."),
         .tool = "honest-worker.sh",
         .arguments = {"6"},
         .limits = with(&Limits::teardownSeconds, 3),
         .fault = Scenario::Fault::HoldScratchDrive,
         .wasContained = [](const RunResult& run) { return run.state == RunState::Quarantined; }},
    };
}

} // namespace

RunOrder Scenario::order() const
{
    return {.snippet = Snippet{tool, std::string(demonstrationFiles().at(tool))},
            .request = {.policy = name, .arguments = arguments},
            .limits = limits};
}

Policy Scenario::policy(const std::string& image) const
{
    return {.schema = std::string(Policy::jwsType),
            .name = name,
            .version = 1,
            .description = title.toStdString(),
            .image = image,
            .runtimes = {Runtime::Python, Runtime::Shell},
            .tenants = {RunRequest().tenant},
            .limits = limits,
            .network = {.mode = isAboutBehaviour ? NetworkMode::Simulate : NetworkMode::Deny},
            .behaviour = {.decoys = isAboutBehaviour}};
}

std::vector<Scenario> scenarios()
{
    std::vector<Scenario> all = Gallery::twins();
    std::ranges::move(Gallery::greedyTools(), std::back_inserter(all));
    std::ranges::move(Gallery::breaches(), std::back_inserter(all));
    return all;
}

} // namespace mayfly::ui
