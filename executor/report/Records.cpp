#include "report/Records.h"

#include "base/Json.h"
#include "base/Sha256.h"
#include "records/Summary.h"

namespace mayfly::report {
namespace {

/// A spreadsheet takes a cell that begins with one of these for a formula. The last four are the wide forms.
constexpr auto formulaSigns = std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});

/// An apostrophe goes wherever a formula could begin. That includes after a semicolon, at which spreadsheets
/// in much of Europe split a line, whatever the quotes say.
std::string cell(std::string_view bytes)
{
    const std::string text = printable(bytes);
    std::string quoted = "\"";
    bool mayBeginCell = true;
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
        if (mayBeginCell &&
            std::ranges::any_of(formulaSigns, [&](auto sign) { return rest.starts_with(sign); }))
            quoted += '\'';
        quoted.append(rest.front() == '"' ? 2 : 1, rest.front());
        mayBeginCell = rest.front() == ';' || (mayBeginCell && (rest.front() == ' ' || rest.front() == '"'));
    }
    return quoted + '"';
}

std::string cell(int64_t number)
{
    return std::to_string(number);
}

template <NamedEnum Enum>
std::string cell(Enum value)
{
    return cell(nameOf(value));
}

template <class T>
std::string cell(const std::optional<T>& value)
{
    return value ? cell(*value) : "";
}

/// What `words` makes of each, without repeats or blanks.
template <class Item, class Words>
std::string cellOfEach(const std::vector<Item>& items, const Words& words)
{
    std::vector<std::string> parts;
    for (const Item& item : items) {
        if (std::string part = words(item); !part.empty() && !contains(parts, part))
            parts.push_back(std::move(part));
    }
    return cell(join(parts, " | "));
}

std::vector<std::pair<const char*, std::string>> columnsOf(const Dossier& run)
{
    const RunResult& result = run.result;
    const auto truth = [](bool value) { return value ? "true" : "false"; };
    const std::vector<Finding> findings = result.findings.value_or(std::vector<Finding>());
    return {
        {"id", cell(result.id)},
        {"verified", truth(run.verified())},
        {"received", result.states.empty() ? "" : cell(result.states.front().at)},
        {"finished", result.states.empty() || !result.status ? "" : cell(result.states.back().at)},
        {"tenant", cell(result.tenant)},
        {"task_id", cell(result.taskId)},
        {"tool", cell(result.tool)},
        {"tool_sha256", run.manifest ? cell(run.manifest->tool.sha256) : ""},
        {"status", cell(result.status)},
        {"outcome", cell(result.outcome)},
        {"exit_code", cell(result.exitCode)},
        {"limit", cell(result.limit)},
        {"limits_reached", cell(join(result.limitsReached))},
        {"cleanup_proven", truth(result.cleanup.absent)},
        {"policy", result.policy ? cell(result.policy->name) : ""},
        {"policy_version", result.policy ? cell(result.policy->version) : ""},
        {"policy_sha256", result.policy ? cell(result.policy->sha256) : ""},
        {"image", cell(result.image)},
        {"runtime", cell(result.runtime)},
        {"sandbox_id", cell(result.sandboxId)},
        {"accelerator", cell(result.accelerator)},
        {"manifest_sha256", cell(result.manifestSha256)},
        {"wall_ms", cell(result.usage.wallMs)},
        {"cpu_ms", cell(result.usage.cpuMs)},
        {"memory_bytes", cell(result.usage.memoryBytes)},
        {"disk_bytes", cell(result.usage.diskBytes)},
        {"output_bytes", cell(result.usage.outputBytes)},
        {"artifacts", cell(std::ssize(result.artifacts))},
        {"findings", result.findings ? cell(std::ssize(*result.findings)) : ""},
        {"summary", result.states.empty() ? "" : cell(summaryOf(result))},
        {"problems", cell(joinFirst(doubtsAbout(run), 5))},
        {"layers", cell(join(result.layers))},
        {"severity", cell(gravestOf(result))},
        {"finding_kinds", cellOfEach(findings, std::mem_fn(&Finding::kind))},
        {"finding_summaries", cellOfEach(findings, std::mem_fn(&Finding::summary))},
        {"techniques", cellOfEach(findings, [](const Finding& each) { return each.technique.value_or(""); })},
        {"network", cellOfEach(result.network, [](const NetworkDecision& each) { return inWords(each); })},
        {"coverage", run.behaviourRecord ? cell(run.behaviourRecord->coverage) : ""}};
}

struct AidefendRecord {
    std::string schemaVersion = "aidefend.single-use-sandbox.v1";
    std::string control = "AID-I-001.003";
    std::string invocationId;
    std::string tenantId;
    std::optional<std::string> taskId;
    std::optional<std::string> manifestSha256;
    std::optional<int64_t> policyVersion;
    std::optional<std::string> policySha256;
    std::optional<std::string> podUid;
    std::optional<std::string> terminalPhase;
    std::optional<int64_t> toolExitCode;
    std::optional<std::string> executionReceiptSha256;
    std::optional<std::string> absenceReceiptSha256;
    bool podAbsent = false;
    Outcome outcome{};
    MAYFLY_FIELDS(schemaVersion, control, invocationId, tenantId, taskId, manifestSha256, policyVersion,
                  policySha256, podUid, terminalPhase, toolExitCode, executionReceiptSha256,
                  absenceReceiptSha256, podAbsent, outcome)
};

/// A record that cannot be trusted proves nothing, whatever it says of itself.
AidefendRecord aidefendRecordOf(const Dossier& run)
{
    const RunResult& result = run.result;
    const auto digestOf = [](const std::optional<std::string>& receipt) {
        return receipt ? std::optional(sha256Hex(*receipt)) : std::nullopt;
    };
    const Outcome claimed = run.live ? Outcome::Error : result.outcome.value_or(Outcome::Error);
    AidefendRecord record{.invocationId = result.id,
                          .tenantId = result.tenant,
                          .taskId = result.taskId,
                          .manifestSha256 = result.manifestSha256,
                          .podUid = result.sandboxId,
                          .toolExitCode = result.exitCode,
                          .executionReceiptSha256 = digestOf(result.receipts.execution),
                          .absenceReceiptSha256 = digestOf(result.receipts.absence),
                          .podAbsent = run.verified() && result.cleanup.absent,
                          .outcome = run.problems().empty() ? claimed : Outcome::Fail};
    if (result.policy) {
        record.policyVersion = result.policy->version;
        record.policySha256 = "sha256:" + result.policy->sha256;
    }
    if (run.execution)
        record.terminalPhase = run.execution->ending == RunState::Succeeded ? "Succeeded" : "Failed";
    return record;
}

std::string lineOfJson(const std::function<void(json::Writer)>& fill)
{
    return printableJson(json::Writer::document(json::Style::Canonical, fill)) + "\n";
}

} // namespace

std::vector<std::string> doubtsAbout(const Dossier& run)
{
    std::vector<std::string> doubts;
    if (run.live)
        doubts.emplace_back("it has not finished, so no signed record vouches for it yet");
    for (const Problem& problem : run.problems())
        doubts.push_back(printable(problem.message));
    return doubts;
}

std::string csvHeading()
{
    std::vector<std::string> names;
    for (const auto& column : columnsOf({}))
        names.emplace_back(column.first);
    // Without the byte-order mark, Excel does not read UTF-8.
    return "\ufeff" + join(names, ",") + "\r\n";
}

std::string csvLine(const Dossier& run)
{
    std::vector<std::string> cells;
    for (auto& column : columnsOf(run))
        cells.push_back(std::move(column.second));
    return join(cells, ",") + "\r\n";
}

std::string jsonLine(const Dossier& run)
{
    return lineOfJson([&](json::Writer line) {
        json::write(line, run.result);
        json::write(line.member("verified"), run.verified());
        json::write(line.member("problems"), doubtsAbout(run));
        json::write(line.member("tool_sha256"),
                    run.manifest ? std::optional(run.manifest->tool.sha256) : std::nullopt);
        json::write(line.member("history"), run.history);
        // If these cannot be read, `problems` says why.
        const Result<Behaviour> seen =
            run.result.behaviourSha256 ? run.behaviour() : fail("there is no record");
        json::write(line.member("trace"), seen ? std::optional(seen->trace) : std::nullopt);
        json::write(line.member("traffic"), seen ? std::optional(seen->traffic) : std::nullopt);
    });
}

std::string aidefendLine(const Dossier& run)
{
    const AidefendRecord record = aidefendRecordOf(run);
    return lineOfJson([&](json::Writer line) {
        json::write(line, record);
        if (record.outcome != Outcome::Pass) {
            const bool leftSomething = run.result.status && !run.result.cleanup.absent;
            line.member("error_stage").set(std::string_view(leftSomething ? "teardown" : "execution"));
        }
        if (!run.verified())
            json::write(line.member("unverified"), doubtsAbout(run));
    });
}

} // namespace mayfly::report
