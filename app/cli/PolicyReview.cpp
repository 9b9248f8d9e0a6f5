#include "cli/PolicyReview.h"

#include "cli/Output.h"
#include "cli/Unlock.h"
#include "dossier/RunDraft.h"
#include "evidence/Trust.h"
#include "policy/Comparison.h"
#include "policy/Description.h"
#include "policy/PolicyFolder.h"
#include "policy/Reference.h"
#include "policy/Warnings.h"
#include "secrets/SecretStore.h"
#include "setup/PolicyHistory.h"

namespace mayfly::cli {
namespace {

struct Checked {
    bool valid = false;
    /// All of `problems` in one line, or why the file cannot be used.
    std::optional<std::string> problem;
    std::vector<PolicyRemark> problems;
    std::vector<PolicyRemark> warnings;
    std::optional<PolicySummary> summary;
    MAYFLY_FIELDS(valid, problem, problems, warnings, summary)
};

struct ComparedSide {
    std::string name;
    int64_t version = 0;
    MAYFLY_FIELDS(name, version)
};

struct Compared {
    ComparedSide before;
    ComparedSide after;
    std::vector<PolicyChange> changes;
    MAYFLY_FIELDS(before, after, changes)
};

Result<Policy> parseDraft(const Path& file, std::string_view text)
{
    Policy policy = TRY(Policy::parse(text).during(file.native()));
    TRY(policy.checkNotExpired().during(file.native()));
    return policy;
}

Result<std::vector<PolicyVersion>> versionsOf(const Home& home, const std::string& name)
{
    TRY(checkInitialised(home));
    const PolicyHistory history = TRY(readPolicyHistory(home));
    if (!history.contains(name))
        return refuse("this home has never had a policy named {}", name)
            .withCure("`mayfly policy list` lists them.");
    return history.at(name);
}

Result<Policy> earlierVersion(const Home& home, const std::string& name, int64_t wanted)
{
    std::vector<std::string> numbers;
    for (const PolicyVersion& version : TRY(versionsOf(home, name))) {
        if (version.policy.version == wanted)
            return version.policy;
        numbers.push_back(std::to_string(version.policy.version));
    }
    return refuse("this home has never had version {} of the policy {}", wanted, name)
        .withCure("It has had " + joinFirst(numbers, 20) + ".");
}

Result<PolicyFolder> policyFolderOf(const Home& home)
{
    TRY(checkInitialised(home));
    return PolicyFolder(home.policies(), TRY(trustOf(home)).keys.authoring);
}

/// An installed name comes before a file of that name, which can be given as ./NAME.
Result<Policy> policyMeantBy(const Home& home, const std::string& word)
{
    const size_t at = word.find('@');
    const std::string name = word.substr(0, at);
    const auto version = at == std::string::npos ? std::nullopt : parseInteger(word.substr(at + 1));
    if (checkName("name", name) && version)
        return earlierVersion(home, name, *version);
    const bool seemsAFile = isPresent(word) || word.ends_with(".json") || word.ends_with(".jws");
    if (checkName("name", word) && (!seemsAFile || isPresent(home.policies() / (word + ".jws"))))
        return *TRY(TRY(policyFolderOf(home)).load(word));
    const std::string text = TRY(readFile(word, 2 * Policy::largestFile));
    if (seemsSigned(text))
        return *TRY(TRY(policyFolderOf(home)).verify(text).during(word));
    return Policy::parse(text).during(word);
}

std::string comparisonHeading(const Policy& before, const Policy& after,
                              const std::vector<PolicyChange>& changes)
{
    return fmt::format("From {}@{} to {}@{}: {}.", before.name, before.version, after.name, after.version,
                       tallyOf(changes));
}

std::string changeInWords(const PolicyChange& change)
{
    return change.loosening ? fmt::format("{}. {}", change.words, inWords(*change.loosening)) : change.words;
}

void addCheck(Command command)
{
    const auto& file = command.required("FILE", "A policy as JSON");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient&) -> Result<int> {
        const auto text = readFile(file, Policy::largestFile);
        const auto policy = text ? parseDraft(file, *text) : Failure(text.error());
        if (!asJson) {
            TRY(printLines(fmt::format("{} is valid: {}.", file, headlineOf(TRY(policy)))));
            return printSummary(*policy);
        }
        if (policy)
            return printJson(
                Checked{.valid = true, .warnings = warningsAbout(*policy), .summary = summarise(*policy)});
        TRY(printJson(
            Checked{false, policy.error().text(), text ? problemsIn(*text) : std::vector<PolicyRemark>()}));
        return 1;
    });
}

void addDiff(Command command)
{
    const auto& first =
        command.required("A", "The earlier policy: NAME, NAME@VERSION, or a file, signed or not");
    const auto& second = command.required("B", "The later one");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const Policy before = TRY(policyMeantBy(engine.home(), first));
        const Policy after = TRY(policyMeantBy(engine.home(), second));
        const std::vector<PolicyChange> changes = compare(before, after);
        if (asJson)
            return printJson(Compared{{before.name, before.version}, {after.name, after.version}, changes});
        std::vector<Row> rows;
        rows.reserve(changes.size());
        for (const PolicyChange& change : changes)
            rows.push_back({std::string(nameOf(change.effect)), change.field, changeInWords(change)});
        TRY(printLines(comparisonHeading(before, after, changes)));
        return printTable(rows);
    });
}

void addDraft(Command command)
{
    const auto& id = command.required("RUN", "The run's id");
    command.does([&](const EngineClient& engine) -> Result<int> {
        const FittedPolicy fitted = TRY(draftFromRun(engine.home(), id));
        for (const std::string& note : fitted.notes)
            say(note);
        if (!fitted.policy.validate())
            say("Before signing, justify each exception and give it an expiry, or remove it.");
        return printJson(fitted.policy);
    });
}

void addHistory(Command command)
{
    const auto& name = command.required("NAME", "The policy");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const std::vector<PolicyVersion> versions = TRY(versionsOf(engine.home(), name));
        std::vector<Row> rows{{"VERSION", "INSTALLED (UTC)", "SIGNED BY", "CHANGES"}};
        for (auto version = versions.begin(); version != versions.end(); ++version) {
            const auto earlier = std::next(version);
            rows.push_back({std::to_string(version->policy.version), shortTime(version->installedAt),
                            version->signer,
                            earlier == versions.end() ? "the first"
                                                      : tallyOf(compare(earlier->policy, version->policy))});
        }
        return asJson ? printJson(versions) : printTable(rows);
    });
}

Result<std::optional<Policy>> baselineOf(const Home& home, const std::string& name)
{
    const auto history = readPolicyHistory(home);
    if (history) {
        const Policy* newest = baselineFor(name, *history);
        return newest ? std::optional(*newest) : std::nullopt;
    }
    say("warning: it is compared only with what is installed now: " + history.error().message);
    const PolicyFolder folder = TRY(policyFolderOf(home));
    const auto installed = folder.load(contains(folder.names(), name) ? name : "default");
    return installed ? std::optional(**installed) : std::nullopt;
}

} // namespace

Result<Policy> readDraft(const Path& file)
{
    return parseDraft(file, TRY(readFile(file, Policy::largestFile)));
}

Result<int> printSummary(const Policy& policy)
{
    std::vector<std::string> warnings;
    for (const PolicyRemark& warning : warningsAbout(policy))
        warnings.push_back(warning.field + ": " + warning.text());
    const PolicySummary summary = summarise(policy);
    std::string text;
    for (const auto& [heading, lines] :
         {std::pair{"A tool can", summary.can}, {"It cannot", summary.cannot}, {"Warnings", warnings}}) {
        text += lines.empty() ? "" : fmt::format("\n{}:\n", heading);
        for (const std::string& line : lines)
            text += "  - " + printable(line) + "\n";
    }
    text.pop_back();
    return printLines(text);
}

Status sayWhatChanges(const Home& home, const Policy& draft)
{
    TRY(checkInitialised(home));
    if (const std::optional<Policy> baseline = TRY(baselineOf(home, draft.name))) {
        const std::vector<PolicyChange> changes = compare(*baseline, draft);
        say(comparisonHeading(*baseline, draft, changes));
        for (const PolicyChange& change : changes)
            say(fmt::format("  {} {}: {}", nameOf(change.effect), change.field, changeInWords(change)));
    }
    for (const PolicyRemark& warning : warningsAbout(draft))
        say("warning: " + warning.text());
    for (const SecretGrant& grant : draft.secrets) {
        if (const Status stored = SecretStore(home).checkStored(grant.secret); !stored)
            say("warning: " + stored.error().text());
    }
    return {};
}

Status makeTrial(const Home& home, const Path& file, RunRequest& request)
{
    if (request.policy != RunRequest().policy)
        return refuse("--trial and --policy cannot be given together");
    const Policy draft = TRY(readDraft(file));
    request.policy = draft.name;
    request.trial = signTrial(draft, TRY(unlockAuthoringKey(home)));
    return {};
}

void addPolicyReview(Command policy)
{
    addCheck(policy.subcommand("check", "Validate a policy, and say what it allows, without signing it"));
    addDiff(policy.subcommand("diff", "Say what is looser and what is stricter in B than in A"));
    addDraft(policy.subcommand("draft", "Print an unsigned policy that fits what a run used"));
    addHistory(policy.subcommand("history", "List the versions that a policy has had here"));
    policy.subcommand("schema", "Print the JSON Schema of a policy").does([](const EngineClient&) {
        return printLines(policySchema());
    });
    policy.subcommand("fields", "Print the reference of a policy's fields").does([](const EngineClient&) {
        return printLines(policyReference());
    });
}

} // namespace mayfly::cli
