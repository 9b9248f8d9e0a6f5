#include "cli/Commands.h"
#include "cli/Output.h"
#include "records/Summary.h"

namespace mayfly::cli {
namespace {

class Sheet {
public:
    /// A label that repeats is shown once.
    void add(const std::string& label, std::string text)
    {
        rows.push_back({std::exchange(m_label, label) == label ? "" : label, std::move(text)});
    }

    void add(const std::string& label, const std::optional<std::string>& text)
    {
        if (text)
            add(label, *text);
    }

    void addFiles(const std::string& label, const std::vector<FileDigest>& files)
    {
        for (const FileDigest& file : files)
            add(label, fmt::format("{}, {}, {}", file.path, sizeInWords(file.size), file.sha256));
    }

    std::vector<Row> rows;

private:
    std::string m_label;
};

void describeRequest(const RunResult& run, Sheet& sheet)
{
    sheet.add("Run", run.id);
    sheet.add("Result", summaryOf(run));
    if (run.status && run.outcome)
        sheet.add("Outcome", fmt::format("{}, {}", nameOf(*run.status), nameOf(*run.outcome)));
    sheet.add("Tool", run.runtime ? fmt::format("{} ({})", run.tool, *run.runtime) : run.tool);
    sheet.add("Tenant", run.tenant);
    sheet.add("Task", run.taskId);
    if (run.policy)
        sheet.add("Policy", fmt::format("{}, version {}{}", run.policy->name, run.policy->version,
                                        run.trial ? " (TRIAL of a draft that was not installed)" : ""));
    sheet.add("Image", run.image);
    for (const std::string& layer : run.layers)
        sheet.add("Layer", layer);
    sheet.add("VM", vmInWords(run));
    sheet.add("Pod", podInWords(run));
}

void describeBehaviour(const RunResult& run, Sheet& sheet)
{
    for (const Finding& finding : run.findings.value_or(std::vector<Finding>()))
        sheet.add("Findings", inWords(finding));
    for (const NetworkDecision& decision : run.network)
        sheet.add("Network", inWords(decision));
}

void describeEffects(const RunResult& run, Sheet& sheet)
{
    if (const Usage& used = run.usage; run.receipts.execution)
        sheet.add("Used",
                  fmt::format("{} ms, {} ms of CPU, {} of memory, {} of disk", used.wallMs, used.cpuMs,
                              sizeInWords(used.memoryBytes), sizeInWords(used.diskBytes)));
    for (const OutputDigest& output : run.output)
        sheet.add("Output",
                  fmt::format("{}, {}, {}", nameOf(output.stream), sizeInWords(output.size), output.sha256));
    sheet.addFiles("Artifacts", run.artifacts);
    sheet.addFiles("Kept", run.keptFiles);
    for (const RejectedArtifact& rejected : run.rejectedArtifacts)
        sheet.add("Refused", fmt::format("{}: {}", rejected.path, rejected.reason));
    sheet.addFiles("Dropped", run.droppedFiles);
    for (const RejectedArtifact& omitted : run.omittedDroppedFiles)
        sheet.add("Dropped", fmt::format("{}, not kept: {}", omitted.path, omitted.reason));
}

void describeProof(const RunResult& run, Sheet& sheet)
{
    for (const StateChange& change : run.states)
        sheet.add("States", fmt::format("{}  {}", change.at, inWords(change.state)));
    for (const ResourceCheck& check : run.cleanup.resources) {
        if (run.status && !check.absent)
            sheet.add("Cleanup", "SURVIVED " + inWords(check));
        else if (run.status)
            sheet.add("Cleanup",
                      fmt::format("gone: {} ({}); {}", nameOf(check.kind), check.role, check.method));
    }
    sheet.add("Manifest", run.manifestSha256);
    sheet.add("Isolation", run.isolationSha256);
    sheet.add("Egress", run.egressSha256);
    sheet.add("Behaviour", run.behaviourSha256);
}

} // namespace

std::vector<Row> sheetOf(const RunResult& run)
{
    Sheet sheet;
    for (const auto describe : {describeRequest, describeBehaviour, describeEffects, describeProof})
        describe(run, sheet);
    return std::move(sheet.rows);
}

void addShow(Command parent)
{
    const Command command = parent.subcommand("show", "Show one run");
    const auto& id = command.required("ID", "The run");
    const auto& tenant = tenantOption(command);
    auto& ofBehaviour = command.make<bool>();
    auto& withStartUp = command.make<bool>();
    command.flag("--behaviour", ofBehaviour, "What the tool did: its processes, files and connections");
    command.flag("--start-up", withStartUp, "The same, with what loaders and interpreters read to start");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const RunResult run = TRY(engine.call(api::ShowRun{id, tenant}));
        if (ofBehaviour || withStartUp)
            return showBehaviour(engine.home(), run.id, withStartUp, asJson);
        return asJson ? printJson(run) : printTable(sheetOf(run));
    });
}

} // namespace mayfly::cli
