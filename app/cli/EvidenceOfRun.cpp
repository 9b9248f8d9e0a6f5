#include "api/Delivery.h"
#include "base/Sha256.h"
#include "cli/Commands.h"
#include "cli/Output.h"
#include "dossier/Dossier.h"
#include "policy/Description.h"
#include "records/Summary.h"

namespace mayfly::cli {
namespace {

struct DossierAsJson {
    bool verified = false;
    std::vector<Problem> problems;
    RunResult result;
    std::vector<Revocation> revocations;
    std::vector<HistoryItem> history;
    std::vector<ChainLink> chain;
    MAYFLY_FIELDS(verified, problems, result, revocations, history, chain)
};

struct Difference {
    std::string fact;
    std::optional<std::string> left;
    std::optional<std::string> right;
    MAYFLY_FIELDS(fact, left, right)
};

Result<Dossier> dossierIn(const Home& home, const std::string& id)
{
    TRY(checkInitialised(home));
    return readDossier(home, id);
}

std::string verdictOn(const Dossier& dossier)
{
    if (dossier.verified())
        return fmt::format("verified just now, in all {} links", dossier.chain.size());
    return dossier.problems().empty() ? "live, and not yet verified"
                                      : "UNVERIFIED: do not rely on what follows";
}

std::vector<Row> rowsOf(const Dossier& dossier)
{
    std::vector<Row> rows{{"Record", verdictOn(dossier)}};
    if (dossier.live || dossier.result.status)
        std::ranges::move(sheetOf(dossier.result), std::back_inserter(rows));
    if (dossier.author)
        rows.push_back({"Signer", fmt::format("{}, key {}", dossier.author->name, dossier.author->key.id())});
    for (const Revocation& revocation : dossier.revocations)
        rows.push_back({"Revoked", revocation.inWords()});
    for (const HistoryItem& item : dossier.history)
        rows.push_back(
            {&item == &dossier.history.front() ? "History" : "",
             fmt::format("{}  {}{}{}{}", item.at, item.verified ? "" : "UNVERIFIED: ", item.what,
                         item.by ? " by " + *item.by : "", item.detail.empty() ? "" : ": " + item.detail)});
    for (const ChainLink& link : dossier.chain)
        rows.push_back({&link == &dossier.chain.front() ? "Chain" : "",
                        fmt::format("{:8}  {:12}  {}{}", link.problem ? "BROKEN" : nameOf(link.state),
                                    link.sha256.substr(0, 12), link.title(),
                                    link.problem    ? ": " + *link.problem
                                    : link.position ? ", " + link.name
                                                    : "")});
    return rows;
}

/// Leaves out what differs between any two runs: ids, times and measures.
std::map<std::string, std::string> comparableFacts(const Dossier& dossier)
{
    const RunResult& run = dossier.result;
    std::map<std::string, std::string> facts{{"result", summaryOf(run)},
                                             {"tenant", run.tenant},
                                             {"tool", run.tool},
                                             {"image", run.image.value_or("")}};
    if (!run.layers.empty())
        facts["layer"] = join(run.layers);
    if (dossier.manifest) {
        facts["runtime"] = dossier.manifest->runtime;
        facts["environment"] = dossier.manifest->environmentSha256;
        facts["command"] =
            dossier.command.empty() ? dossier.manifest->commandSha256 : json::encode(dossier.command);
    }
    for (const ListedFile& file : dossier.files)
        facts["file " + file.path] = file.sha256;
    for (const ChainLink& link : dossier.chain) {
        if (link.kind == LinkKind::Output || link.kind == LinkKind::Artifact ||
            link.kind == LinkKind::DroppedFile || link.kind == LinkKind::Policy)
            facts[link.title()] = link.sha256;
    }
    if (dossier.policy) {
        for (const auto& [label, fact] : describe(*dossier.policy))
            facts["policy: " + label] += fact;
    }
    return facts;
}

std::vector<Difference> differencesOf(const Dossier& left, const Dossier& right)
{
    std::map<std::string, Difference> both;
    for (const auto& [fact, value] : comparableFacts(left))
        both[fact].left = value;
    for (const auto& [fact, value] : comparableFacts(right))
        both[fact].right = value;
    std::vector<Difference> differences;
    for (const auto& [fact, sides] : both) {
        if (sides.left != sides.right)
            differences.push_back({fact, sides.left, sides.right});
    }
    return differences;
}

Result<int> printDifferences(const std::vector<Difference>& differences, Row heading)
{
    if (differences.empty())
        return printLines("They differ only in their ids, times and measures.");
    const auto cell = [](const std::optional<std::string>& value) {
        return value && isSha256Hex(*value) ? value->substr(0, 12) : value.value_or("-");
    };
    std::vector<Row> rows{std::move(heading)};
    for (const Difference& difference : differences)
        rows.push_back({difference.fact, cell(difference.left), cell(difference.right)});
    return printTable(rows);
}

/// Gives the exit status.
int tellIfDamaged(const Dossier& dossier)
{
    const std::vector<Problem> problems = dossier.problems();
    if (!problems.empty())
        say(fmt::format("the run {} does NOT verify: {}", dossier.result.id, problems.front().message));
    return problems.empty() ? 0 : 1;
}

void addShowDossier(Command command)
{
    const auto& id = command.required("ID", "The run");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const Dossier dossier = TRY(dossierIn(engine.home(), id));
        TRY(asJson ? printJson(DossierAsJson{dossier.verified(), dossier.problems(), dossier.result,
                                             dossier.revocations, dossier.history, dossier.chain})
                   : printTable(rowsOf(dossier)));
        return tellIfDamaged(dossier);
    });
}

void addCompareRuns(Command command)
{
    const auto& leftId = command.required("A", "A run");
    const auto& rightId = command.required("B", "Another");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const Dossier left = TRY(dossierIn(engine.home(), leftId));
        const Dossier right = TRY(dossierIn(engine.home(), rightId));
        const std::vector<Difference> differences = differencesOf(left, right);
        TRY(asJson ? printJson(differences) : printDifferences(differences, {"", leftId, rightId}));
        return std::max({tellIfDamaged(left), tellIfDamaged(right)});
    });
}

void addNote(Command command)
{
    const auto& id = command.required("ID", "The run");
    const auto& text = command.required("TEXT", "Can never be changed or removed");
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(engine.call(api::AddNote{id, text}));
        return printLines(fmt::format("Logged. `mayfly evidence show {}` lists the run's notes.", id));
    });
}

void addKeptPayload(Command command)
{
    const auto& id = command.required("ID", "The run");
    const auto& folder = command.required("--output DIR", "Receives them, never executable");
    command.does([&](const EngineClient& engine) -> Result<int> {
        const Dossier dossier = TRY(dossierIn(engine.home(), id));
        const std::vector<FileDigest>& kept = dossier.result.keptFiles;
        if (kept.empty() && dossier.problems().empty())
            return refuse("the evidence has only the digests of this run's tool and inputs")
                .withCure("A policy keeps their bytes if it sets evidence.keep_payload.");
        const DeliveryReport report =
            TRY(deliverFiles(std::bind_front(&Dossier::stream, &dossier), kept, folder, IfPresent::KeepBoth));
        for (const auto* news : {&report.failed, &report.renamed}) {
            if (!news->empty())
                say(joinFirst(*news, 10));
        }
        TRY(printLines(fmt::format("Files saved: {} of the {} that are kept.",
                                   kept.size() - report.failed.size(), kept.size())));
        return std::max(tellIfDamaged(dossier), report.failed.empty() ? 0 : 1);
    });
}

} // namespace

void addEvidenceOfRun(Command evidence)
{
    addShowDossier(
        evidence.subcommand("show", "Verify one run, and show its history and each link of its chain"));
    addCompareRuns(evidence.subcommand("compare", "Show how two runs differ"));
    addNote(evidence.subcommand("note", "Add a note on a run to the log"));
    addKeptPayload(
        evidence.subcommand("payload", "Copy out a run's tool and inputs, if its policy kept them"));
}

} // namespace mayfly::cli
