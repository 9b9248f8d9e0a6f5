#include "policy/NetworkRules.h"
#include "policy/Validation.h"

#include <set>

namespace mayfly {
namespace {

void findRepeatedExceptions(const NetworkPolicy& network, std::vector<PolicyRemark>& problems)
{
    std::set<std::string> seen;
    for (size_t index = 0; index < network.allow.size(); ++index) {
        const NetworkException& exception = network.allow[index];
        if (canonicalHost(exception.host) && !seen.insert(destinationOf(exception)).second)
            problems.push_back(
                {"network.allow",
                 fmt::format("network.allow[{}] lists {} a second time", index, destinationOf(exception)),
                 "Keep one of them."});
    }
}

void findUnusableGrants(const Policy& policy, std::vector<PolicyRemark>& problems)
{
    std::set<std::string> readHosts;
    for (const NetworkException& exception : policy.network.allow) {
        if (!exception.raw)
            readHosts.insert(canonicalHost(exception.host).value_or(""));
    }
    std::set<std::string> variables;
    for (size_t index = 0; index < policy.secrets.size(); ++index) {
        const SecretGrant& grant = policy.secrets[index];
        const auto note = [&](const std::string& words, std::string cure) {
            problems.push_back({"secrets", fmt::format("secrets[{}].{}", index, words), std::move(cure)});
        };
        if (const auto host = canonicalHost(grant.host); host && !readHosts.contains(*host))
            note(fmt::format("host is {}, which has no exception, or only a raw one", *host),
                 "List it in network.allow, and not as raw.");
        if (isVariableName(grant.variable) &&
            (policy.environment.set.contains(grant.variable) || !variables.insert(grant.variable).second))
            note(fmt::format("variable is {}, which the policy sets already", grant.variable.substr(0, 80)),
                 "Give each grant a variable of its own.");
    }
    if (!policy.secrets.empty() && policy.network.mode != NetworkMode::Allow)
        problems.push_back({"secrets", "secrets can be granted only when network.mode is allow",
                            "Change the mode, or remove the grants."});
}

void findWhatNoPodCanDo(const Policy& policy, std::vector<PolicyRemark>& problems)
{
    const auto need = [&](bool given, const char* key, std::string cure) {
        if (!given)
            problems.push_back(
                {key, fmt::format("{} must be set when the provider is kubernetes", key), std::move(cure)});
    };
    const KubernetesPolicy& pod = policy.kubernetes;
    need(!pod.runtimeClass.empty(), "kubernetes.runtime_class", "`kubectl get runtimeclass` lists them.");
    need(!pod.image.empty(), "kubernetes.image", "`mayfly cluster image` makes it.");
    need(pod.acceptSampledLimits, "kubernetes.accept_sampled_limits",
         "A Pod cannot be held to an exact number of processes, files or CPU seconds.");
    for (const auto& [key, asked, usual] :
         {std::tuple{"network.mode", policy.network.mode != NetworkMode::Deny, "deny"},
          {"behaviour.trace", policy.behaviour.trace, "false"},
          {"terminal.allow", policy.terminal.allow, "false"},
          {"vm.require_kvm", policy.vm.requireKvm, "false"},
          {"vm.require_cold_boot", policy.vm.requireColdBoot, "false"}}) {
        if (asked)
            problems.push_back({key,
                                fmt::format("{} asks for what the provider kubernetes cannot enforce", key),
                                fmt::format("Set it to {}, or choose the provider microvm.", usual)});
    }
}

} // namespace

std::vector<PolicyRemark> contradictionsIn(const Policy& policy)
{
    std::vector<PolicyRemark> problems;
    findRepeatedExceptions(policy.network, problems);
    findUnusableGrants(policy, problems);
    if (policy.provider == ProviderKind::Kubernetes)
        findWhatNoPodCanDo(policy, problems);
    if (policy.behaviour.decoys && !policy.behaviour.trace)
        problems.push_back({"behaviour.decoys",
                            "behaviour.decoys needs the trace, which is what sees a decoy being read",
                            "Turn on behaviour.trace, or turn off the decoys."});
    return problems;
}

} // namespace mayfly
