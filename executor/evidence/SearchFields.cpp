#include "evidence/SearchFields.h"

namespace mayfly::runs {
namespace {

using Values = Field::Values;

constexpr size_t longestValue = 1024;

template <NamedEnum Enum>
Values choicesOf()
{
    Values choices;
    for (const std::string_view name : namesOf(Enum{}))
        choices.push_back(lowerCase(name));
    return choices;
}

Values ifAny(const std::optional<std::string>& value)
{
    return value ? Values{*value} : Values();
}

Values statusWords(const Record& run)
{
    const RunResult& result = run.result;
    return {std::string(nameOf(result.state)), std::string(nameOf(result.status.value_or(result.state)))};
}

Values outcomeWords(const Record& run)
{
    return run.result.outcome ? Values{std::string(nameOf(*run.result.outcome))} : Values();
}

Values exitWords(const Record& run)
{
    return run.result.exitCode ? Values{std::to_string(*run.result.exitCode)} : Values();
}

Values policyWords(const Record& run)
{
    const auto& policy = run.result.policy;
    return policy ? Values{policy->name, fmt::format("{}@{}", policy->name, policy->version)} : Values();
}

Values policyDigests(const Record& run)
{
    return run.result.policy ? Values{run.result.policy->sha256} : Values();
}

Values imageDigests(const Record& run)
{
    const auto& image = run.result.image;
    return image ? Values{image->substr(image->find(':') + 1)} : Values();
}

Values layerDigests(const Record& run)
{
    Values digests;
    for (const std::string& layer : run.result.layers)
        digests.push_back(layer.substr(layer.find(':') + 1));
    return digests;
}

Values layerWords(const Record& run)
{
    Values titles;
    if (run.manifest)
        std::ranges::transform(run.manifest->layers, std::back_inserter(titles), &FileDigest::path);
    return titles;
}

Values toolDigests(const Record& run)
{
    return run.manifest ? Values{run.manifest->tool.sha256} : Values();
}

Values fileNames(const Record& run)
{
    Values names;
    for (const auto* files : {&run.supplied, &run.result.artifacts, &run.result.droppedFiles}) {
        for (const FileDigest& file : *files)
            names.push_back(Path(file.path).filename());
    }
    return names;
}

Values fileDigests(const Record& run)
{
    Values digests = contentOf(run.result);
    std::ranges::copy(toolDigests(run), std::back_inserter(digests));
    std::ranges::transform(run.supplied, std::back_inserter(digests), &FileDigest::sha256);
    return digests;
}

Values wordsOfFindings(const Record& run, Values (*words)(const Finding&))
{
    Values all;
    for (const Finding& finding : run.result.findings.value_or(std::vector<Finding>()))
        std::ranges::copy(words(finding), std::back_inserter(all));
    return all;
}

Values findingKinds(const Record& run)
{
    return wordsOfFindings(run, [](const Finding& finding) { return Values{finding.kind}; });
}

Values severityWords(const Record& run)
{
    return wordsOfFindings(
        run, [](const Finding& finding) { return Values{std::string(nameOf(finding.severity))}; });
}

/// A sub-technique is found under its technique too.
Values techniqueWords(const Record& run)
{
    return wordsOfFindings(run, [](const Finding& finding) {
        const auto& id = finding.technique;
        return id ? Values{*id, id->substr(0, id->find('.', id->rfind('T')))} : Values();
    });
}

Values hostWords(const Record& run)
{
    Values hosts;
    std::ranges::transform(run.result.network, std::back_inserter(hosts), &NetworkDecision::host);
    return hosts;
}

Values decisionWords(const Record& run)
{
    Values decisions;
    for (const NetworkDecision& each : run.result.network)
        decisions.emplace_back(nameOf(each.decision));
    return decisions;
}

Values standingWords(const Record& run)
{
    Values words;
    if (!run.result.status)
        words.emplace_back("live");
    if (run.fate.hold)
        words.emplace_back("held");
    if (run.fate.expiry)
        words.emplace_back("expired");
    return words;
}

} // namespace

const std::vector<Field>& fields() // NOLINT(readability-function-size): one table
{
    static const std::vector<Field> all{
        {.name = "status",
         .meaning = "How it ended, or the state that it is in",
         .words = statusWords,
         .choices = choicesOf<RunState>()},
        {.name = "outcome",
         .meaning = "Whether Mayfly did its part",
         .words = outcomeWords,
         .inFreeText = false,
         .choices = choicesOf<Outcome>()},
        {.name = "exit", .meaning = "The tool's exit code", .words = exitWords, .inFreeText = false},
        {.name = "tool",
         .meaning = "The tool's name or digest",
         .words = [](const Record& run) { return Values{run.result.tool}; },
         .digests = toolDigests},
        {.name = "hash",
         .meaning = "The digest of a tool, input, output, artifact or dropped file",
         .digests = fileDigests},
        {.name = "file",
         .meaning = "The name of a tool's file, an input, an artifact or a dropped file",
         .words = fileNames},
        {.name = "tenant",
         .meaning = "Whom it ran for",
         .words = [](const Record& run) { return Values{run.result.tenant}; }},
        {.name = "policy",
         .meaning = "The policy's name, name@version or digest",
         .words = policyWords,
         .digests = policyDigests},
        {.name = "image", .meaning = "The image's digest", .digests = imageDigests},
        {.name = "layer",
         .meaning = "A prepared layer's name or digest",
         .words = layerWords,
         .digests = layerDigests,
         .match = Field::Match::AnyVersion},
        {.name = "signer",
         .meaning = "The id of the key that signed the policy",
         .words = [](const Record& run) { return ifAny(run.signer); },
         .inFreeText = false,
         .match = Field::Match::Beginning},
        {.name = "task",
         .meaning = "The caller's task id",
         .words = [](const Record& run) { return ifAny(run.result.taskId); }},
        {.name = "id",
         .meaning = "The run's id",
         .words = [](const Record& run) { return Values{run.result.id}; },
         .match = Field::Match::Beginning},
        {.name = "reason",
         .meaning = "Why it was refused or ended",
         .words = [](const Record& run) { return ifAny(run.result.reason); }},
        {.name = "finding", .meaning = "The kind of a finding, such as decoy-sent", .words = findingKinds},
        {.name = "severity",
         .meaning = "That of any of its findings",
         .words = severityWords,
         .inFreeText = false,
         .choices = choicesOf<Concern>()},
        {.name = "technique",
         .meaning = "A finding's MITRE technique, such as T1552",
         .words = techniqueWords},
        {.name = "host", .meaning = "A name or address that the tool asked for", .words = hostWords},
        {.name = "network",
         .meaning = "What became of any such attempt",
         .words = decisionWords,
         .inFreeText = false,
         .choices = choicesOf<mayfly::Decision>()},
        {.name = "is",
         .meaning = "live, held or expired",
         .words = standingWords,
         .inFreeText = false,
         .choices = {"live", "held", "expired"}},
    };
    return all;
}

const Field* fieldNamed(std::string_view name)
{
    const auto found = std::ranges::find(fields(), name, &Field::name);
    return found == fields().end() ? nullptr : &*found;
}

Term timeTerm(int64_t unit, UnixTime moment)
{
    return {fmt::format("time/{}", unit), fmt::format("{:010}", moment - moment % unit)};
}

std::vector<Term> termsOf(const Record& record)
{
    std::vector<Term> terms;
    for (const Field& field : fields()) {
        for (const std::string& word : field.words ? field.words(record) : Values())
            terms.push_back({field.name, lowerCase(word.substr(0, longestValue))});
        for (const std::string& digest : field.digests ? field.digests(record) : Values())
            terms.push_back({field.digestKey(), digest});
    }
    const UnixTime received = receivedAt(record.result);
    for (const int64_t unit : timeUnits)
        terms.push_back(timeTerm(unit, received));
    std::sort(terms.begin(), terms.end());
    terms.erase(std::unique(terms.begin(), terms.end()), terms.end());
    return terms;
}

} // namespace mayfly::runs
