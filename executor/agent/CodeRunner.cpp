#include "agent/CodeRunner.h"

#include "base/MemoryFile.h"
#include "payload/SafePath.h"
#include "policy/Description.h"
#include "records/Summary.h"
#include "trust/Base64.h"

#include <set>

namespace mayfly::agent {
namespace {

using mcp::JsonObject;

struct Language {
    Runtime runtime;
    std::string_view tool;
    std::string_view name;
    const char* script;
};

constexpr std::array languages{Language{Runtime::Python, "run_python", "Python 3", "main.py"},
                               Language{Runtime::Node, "run_node", "Node.js", "main.js"},
                               Language{Runtime::Shell, "run_shell", "Bash", "main.sh"}};

constexpr std::string_view orderSchema = R"({
    "type": "object",
    "properties": {
        "code": {"type": "string", "description": "The whole program."},
        "args": {"type": "array", "items": {"type": "string"}, "description": "Its command-line arguments."},
        "files": {
            "type": "array",
            "description": "Files for it to read. Each has either text or base64.",
            "items": {
                "type": "object",
                "properties": {
                    "path": {"type": "string", "description": "Below /workspace/input, such as data.csv."},
                    "text": {"type": "string"},
                    "base64": {"type": "string"}},
                "required": ["path"],
                "additionalProperties": false}}},
    "required": ["code"],
    "additionalProperties": false})";

struct InputFile {
    std::string path;
    std::optional<std::string> text;
    std::optional<std::string> base64;
    MAYFLY_FIELDS(path, text, base64)
};

struct Order {
    std::string code;
    std::vector<std::string> args;
    std::vector<InputFile> files;
    MAYFLY_FIELDS(code, args, files)
};

/// With neither text nor base64, it was too large to send.
struct Artifact {
    std::string path;
    int64_t size = 0;
    std::string sha256;
    std::optional<std::string> text;
    std::optional<std::string> base64;
    MAYFLY_FIELDS(path, size, sha256, text, base64)
};

mcp::Tool toolFor(const Language& language, const Policy& policy)
{
    const std::string description = fmt::format(
        "Runs {} code once, in a new virtual machine ({}), and gives its exit code, stdout, stderr and "
        "artifacts. "
        "Input files are in /workspace/input, read-only. It starts in the empty folder /workspace/work. "
        "Files "
        "that it writes to /workspace/output come back as artifacts. Nothing is kept between calls.",
        language.name, headlineOf(policy));
    const JsonObject hints = JsonObject()
                                 .set("destructiveHint", policy.network.mode == NetworkMode::Allow)
                                 .set("openWorldHint", policy.network.mode == NetworkMode::Allow);
    return {std::string(language.tool), JsonObject()
                                            .set("name", language.tool)
                                            .set("title", fmt::format("Run {} code", language.name))
                                            .set("description", description)
                                            .set("inputSchema", JsonObject::of(orderSchema))
                                            .set("annotations", hints)
                                            .encoded()};
}

Result<std::string> contentOf(const InputFile& file)
{
    if (file.text.has_value() == file.base64.has_value())
        return refuse("it needs either text or base64");
    auto bytes = file.text ? file.text : fromBase64(join(split(*file.base64, " \r\n"), ""));
    if (!bytes)
        return refuse("its base64 is not valid");
    return std::move(*bytes);
}

Result<Parcel> withFiles(Parcel parcel, const std::vector<InputFile>& files)
{
    constexpr size_t mostFiles = 10'000;
    if (files.size() > mostFiles)
        return refuse("there are more files than the limit of {}", mostFiles);
    Fd content = TRY(makeMemoryFile("mayfly-parcel"));
    TRY(TRY(FileRange::whole(parcel.content.get())).copyTo(content.get()));
    std::set<std::string> taken;
    for (const ParcelEntry& entry : parcel.entries)
        taken.insert(entry.path);
    for (const InputFile& file : files) {
        constexpr std::string_view folder = "/workspace/input/";
        const std::string subject = "the file " + file.path.substr(0, 200);
        const std::string path =
            TRY(confinedPath(file.path.substr(file.path.starts_with(folder) ? folder.size() : 0))
                    .during(subject));
        if (path.empty() || !taken.insert(path).second)
            return refuse("{}: it needs a path that no other file has, nor the code", subject);
        const std::string bytes = TRY(contentOf(file).during(subject));
        parcel.entries.push_back({.path = path,
                                  .modified = parcel.entries.front().modified,
                                  .offset = TRY(sizeOf(content.get())),
                                  .size = std::ssize(bytes)});
        TRY(writeAll(content.get(), bytes));
    }
    TRY(sealContent(content.get()));
    return Parcel{std::move(parcel.entries), std::move(content)};
}

Result<std::vector<Artifact>> artifactsOf(const Home& home, const RunResult& run)
{
    std::vector<Artifact> artifacts;
    int64_t room = CodeRunner::mostArtifactBytes;
    for (const FileDigest& file :
         std::span(run.artifacts).first(std::min(run.artifacts.size(), CodeRunner::mostArtifacts))) {
        Artifact& artifact = artifacts.emplace_back(Artifact{file.path, file.size, file.sha256});
        if (file.size > room)
            continue;
        room -= file.size;
        std::string bytes;
        TRY(readStore(home.evidence(), [&](Db& db) -> Status {
            bytes = TRY(blobs::get(db, file.sha256));
            return {};
        }));
        if (isUtf8(bytes) && !contains(bytes, '\0'))
            artifact.text = std::move(bytes);
        else
            artifact.base64 = toBase64(bytes);
    }
    return artifacts;
}

} // namespace

CodeRunner::CodeRunner(Home home, RunRequest request, const Policy& policy, std::vector<Path> inputs,
                       Witness witness)
    : m_home(std::move(home))
    , m_request(std::move(request))
    , m_inputs(std::move(inputs))
    , m_witness(std::move(witness))
{
    for (const Language& language : languages) {
        if (contains(policy.runtimes, language.runtime))
            m_tools.push_back(toolFor(language, policy));
    }
}

std::string CodeRunner::instructions() const
{
    return "These tools run code in a virtual machine that is made for one call and then destroyed.";
}

Result<JsonObject> CodeRunner::call(const mcp::Tool& tool, const JsonObject& arguments, Errand& errand)
{
    const auto order = TRY(json::decode<Order>(arguments.encoded()));
    if (trimmed(order.code).empty())
        return refuse("there is no code to run");
    const char* script = std::ranges::find(languages, tool.name, &Language::tool)->script;
    RunRequest request = m_request;
    request.agentCall = labelOf(tool);
    request.arguments = order.args;
    const Parcel parcel = TRY(withFiles(TRY(Parcel::ofScript(script, order.code, m_inputs)), order.files));
    const Aftermath aftermath = TRY(errand.perform(request, parcel));
    m_witness(aftermath);

    const RunResult& run = aftermath.run;
    if (!run.cleanup.absent || run.outcome != Outcome::Pass)
        return resultOfRun(textResult("Mayfly has no result for this call. " + summaryOf(run), true), run);
    const std::vector<Artifact> artifacts = TRY(artifactsOf(m_home, run));
    JsonObject report;
    report.set("run_id", run.id)
        .set("status", run.status)
        .set("summary", summaryOf(run))
        .set("exit_code", run.exitCode)
        .set("stdout", aftermath.standardOutput.text())
        .set("stderr", aftermath.standardError.text())
        .set("artifacts", artifacts)
        .set("unlisted_artifacts", std::ssize(run.artifacts) - std::ssize(artifacts))
        .set("rejected_artifacts", run.rejectedArtifacts)
        .set("findings", run.findings);
    return resultOfRun(
        textResult(report.encoded(), run.status != RunState::Succeeded).set("structuredContent", report),
        run);
}

} // namespace mayfly::agent
