#include "cli/Commands.h"
#include "cli/Output.h"
#include "cli/Revoke.h"
#include "cli/Unlock.h"
#include "evidence/Trust.h"
#include "policy/Description.h"
#include "policy/Reference.h"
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

struct Checked {
    bool valid = false;
    std::optional<std::string> problem;
    MAYFLY_FIELDS(valid, problem)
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

Result<Policy> readDraft(const Path& file)
{
    Policy policy = TRY(Policy::parse(TRY(readFile(file, Policy::largestFile))).during(file.native()));
    TRY(policy.checkNotExpired().during(file.native()));
    return policy;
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
        std::vector<Row> rows;
        for (const auto& [label, text] : describe(*policy))
            rows.push_back({label, text});
        return asJson ? printJson(*policy) : printTable(rows);
    });
}

void addCheck(Command command)
{
    const auto& file = command.required("FILE", "A policy as JSON");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient&) -> Result<int> {
        const auto policy = readDraft(file);
        if (!asJson)
            return printLines(fmt::format("{} is valid: {}.", file, headlineOf(TRY(policy))));
        TRY(printJson(policy ? Checked{true} : Checked{false, policy.error().text()}));
        return policy ? 0 : 1;
    });
}

void addSign(Command command)
{
    const auto& file = command.required("FILE", "A policy as JSON");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const Policy draft = TRY(readDraft(file));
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
    addCheck(policy.subcommand("check", "Validate a policy without signing it"));
    addSign(policy.subcommand("sign", "Validate a policy, sign it with the authoring key, and install it"));
    policy.subcommand("schema", "Print the JSON Schema of a policy").does([](const EngineClient&) {
        return printLines(policySchema());
    });
    policy.subcommand("fields", "Print the reference of a policy's fields").does([](const EngineClient&) {
        return printLines(policyReference());
    });
    addExport(policy.subcommand("export", "Print an installed policy as a compact JWS"));
    addImport(policy.subcommand("import", "Install a policy that is signed already"));
    addRevoke(policy, Revocable::Policy, "NAME");
}

} // namespace mayfly::cli
