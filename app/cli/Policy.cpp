#include "cli/Commands.h"
#include "cli/Output.h"
#include "cli/PolicyReview.h"
#include "cli/Revoke.h"
#include "cli/Unlock.h"
#include "evidence/Trust.h"
#include "policy/Description.h"
#include "policy/VerifiedPolicy.h"
#include "setup/Setup.h"

namespace mayfly::cli {
namespace {

struct Listed {
    std::string name;
    std::optional<int64_t> version;
    std::optional<std::string> sha256;
    std::optional<std::string> description;
    std::optional<std::string> problem;
    MAYFLY_FIELDS(name, version, sha256, description, problem)
};

Result<VerifiedPolicy> signedPolicyOf(const Home& home, const api::PolicyStatus& status)
{
    if (!status.token)
        return Failure(status.problem.value_or(Error{"the policy changed while it was read"}));
    return VerifiedPolicy::verify(*status.token, TRY(trustOf(home)).keys.authoring);
}

Result<VerifiedPolicy> installedPolicy(const EngineClient& engine, const std::string& name)
{
    const api::PolicyStatus status = TRY(engine.call(api::DescribePolicy{name}));
    if (status.token && status.problem)
        say("no run can use this policy: " + status.problem->text());
    return signedPolicyOf(engine.home(), status);
}

Result<int> announce(const PolicyRef& installed, bool asJson)
{
    return asJson ? printJson(installed)
                  : printLines(fmt::format("Installed {}, version {}.", installed.name, installed.version));
}

void addListPolicies(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        std::vector<Listed> all;
        std::vector<Row> rows{{"NAME", "VERSION", "LIMITS", "NOTE"}};
        for (const api::PolicyStatus& status : TRY(engine.call(api::ListPolicies{}))) {
            const auto policy = signedPolicyOf(engine.home(), status);
            Listed& listed = all.emplace_back(
                policy ? Listed{status.name, (*policy)->version, policy->ref().sha256, (*policy)->description}
                       : Listed{status.name});
            if (status.problem)
                listed.problem = status.problem->message;
            rows.push_back(
                {status.name, policy ? std::to_string(*listed.version) : "-",
                 policy ? headlineOf(**policy) : "-",
                 listed.problem ? "UNUSABLE: " + *listed.problem : listed.description.value_or("")});
        }
        return asJson ? printJson(all) : printTable(rows);
    });
}

void addShowPolicy(Command command)
{
    const auto& name = command.required("NAME", "The policy");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const VerifiedPolicy policy = TRY(installedPolicy(engine, name));
        if (asJson)
            return printJson(*policy);
        std::vector<Row> rows;
        for (const auto& [label, text] : describe(*policy))
            rows.push_back({label, text});
        TRY(printTable(rows));
        return printSummary(*policy);
    });
}

void addSign(Command command)
{
    const auto& file = command.required("FILE", "A policy as JSON");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const Policy draft = TRY(readDraft(file));
        TRY(sayWhatChanges(engine.home(), draft));
        return announce(TRY(signAndInstall(engine.home(), draft, TRY(unlockAuthoringKey(engine.home())))),
                        asJson);
    });
}

void addImport(Command command)
{
    const auto& file = command.required("FILE", "A signed policy, as `export` prints it");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        return announce(TRY(engine.call(api::InstallPolicy{TRY(readFile(file, 2 * Policy::largestFile))})),
                        asJson);
    });
}

void addExport(Command command)
{
    const auto& name = command.required("NAME", "The policy");
    command.does([&](const EngineClient& engine) -> Result<int> {
        return printLines(TRY(installedPolicy(engine, name)).token());
    });
}

} // namespace

void addPolicy(Command parent)
{
    const Command policy = parent.subcommand("policy", "Read, check and sign policies");
    addListPolicies(policy.subcommand("list", "List the installed policies"));
    addShowPolicy(policy.subcommand("show", "Show one; with --json, as a document to edit and sign"));
    addPolicyReview(policy);
    addSign(policy.subcommand("sign", "Validate a policy, sign it with the authoring key, and install it"));
    addExport(policy.subcommand("export", "Print an installed policy as a compact JWS"));
    addImport(policy.subcommand("import", "Install a policy that is signed already"));
    addRevoke(policy, Revocable::Policy, "NAME");
}

} // namespace mayfly::cli
