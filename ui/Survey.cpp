#include "ui/Survey.h"

#include "api/EngineClient.h"
#include "evidence/Trust.h"
#include "policy/VerifiedPolicy.h"
#include "ui/Task.h"

namespace mayfly::ui {
namespace {

Result<Policy> usablePolicy(const api::PolicyStatus& status, const KeyRing& authors)
{
    if (status.problem)
        return Failure(*status.problem);
    const VerifiedPolicy policy = TRY(VerifiedPolicy::verify(status.token.value_or(""), authors));
    TRY(policy.permitsTenant(RunRequest().tenant));
    return *policy;
}

} // namespace

Result<std::vector<PolicyChoice>> surveyPolicies(const Home& home)
{
    std::vector<PolicyChoice> choices;
    if (!checkInitialised(home))
        return choices;
    const KeyRing authors = TRY(trustOf(home)).keys.authoring;
    for (const api::PolicyStatus& status : TRY(EngineClient(home).call(api::ListPolicies{})))
        choices.push_back({status.name, usablePolicy(status, authors)});
    return choices;
}

Result<Accelerator> surveyAccelerator(const Home& home, const std::stop_token& stop)
{
    std::optional<std::string> policy;
    for (const PolicyChoice& choice : TRY(surveyPolicies(home))) {
        if (choice.policy && (!policy || choice.name == RunRequest().policy))
            policy = choice.name;
    }
    if (!policy)
        return fail("no policy can be used").withCure("The Policies page says why.");
    return TRY(EngineClient(home).call(api::WarmUp{*policy}, StopEvent(stop).fd())).accelerator;
}

} // namespace mayfly::ui
