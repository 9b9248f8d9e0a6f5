#include "setup/Cluster.h"

#include "api/EngineClient.h"
#include "evidence/Trust.h"
#include "kubernetes/Pods.h"
#include "policy/PolicyFolder.h"

#include <unistd.h>

#include <set>

namespace mayfly {
namespace {

using kubernetes::Connection;
using kubernetes::Credential;
using kubernetes::Kubectl;

std::string variableOr(const char* name, std::string usual = {})
{
    const char* value = secure_getenv(name);
    return value && *value != '\0' ? value : std::move(usual);
}

Result<std::string> findKubectl(const std::string& chosen)
{
    if (!chosen.empty()) {
        TRY(checked(access(chosen.c_str(), X_OK), "execute " + chosen));
        return std::filesystem::absolute(chosen);
    }
    for (const Path folder : split(variableOr("PATH"), ":")) {
        if (folder.is_absolute() && access((folder / "kubectl").c_str(), X_OK) == 0)
            return folder / "kubectl";
    }
    return fail("kubectl is not on the PATH").withCure("Install it, or name it with --kubectl.");
}

Result<Credential> settleCredential(const Connection& connection, Credential credential)
{
    std::vector<std::string> files;
    for (const Path file : split(credential.kubeconfig, ":"))
        files.push_back(std::filesystem::absolute(file));
    if (files.size() == 1)
        TRY(openFile(files.front()));
    credential.kubeconfig = join(files, ":");
    credential.context = TRY(Kubectl(connection, credential).contextName().during(credential.kubeconfig));
    return credential;
}

struct ClusterNeeds {
    std::set<std::string> namespaces;
    std::set<std::string> runtimeClasses;
};

ClusterNeeds needsOf(const Home& home)
{
    ClusterNeeds needs;
    const auto trust = trustOf(home);
    if (!trust)
        return needs;
    const PolicyFolder policies(home.policies(), trust->keys.authoring);
    for (const std::string& name : policies.names()) {
        if (const auto policy = policies.load(name);
            policy && (*policy)->provider == ProviderKind::Kubernetes) {
            needs.namespaces.insert((*policy)->kubernetes.podNamespace);
            needs.runtimeClasses.insert((*policy)->kubernetes.runtimeClass);
        }
    }
    return needs;
}

Status checkEngineAccess(const Kubectl& engine, const ClusterNeeds& needs)
{
    constexpr const char* cure = "Apply the namespace and the roles that come with Mayfly.";
    for (const std::string& name : needs.namespaces) {
        const kubernetes::Pods pods(engine, name);
        TRY(pods.namespaceUid());
        TRY(pods.checkDefaultDeny());
        for (const char* verb : {"create", "get", "watch", "delete"}) {
            if (!TRY(pods.may(verb)))
                return fail("the engine may not {} Pods in the namespace {}", verb, name).withCure(cure);
        }
        if (!TRY(pods.may("get", "log")))
            return fail("the engine may not read the logs of Pods in the namespace {}", name).withCure(cure);
    }
    for (const std::string& name : needs.runtimeClasses) {
        if (!TRY(engine.get("/apis/node.k8s.io/v1/runtimeclasses/" + name)))
            return fail("the cluster has no runtime class {}", name);
    }
    return {};
}

Status checkVerifierAccess(const Kubectl& verifier, const Kubectl& engine, const ClusterNeeds& needs)
{
    constexpr const char* cure = "Connect with a context of the account mayfly-verifier.";
    for (const std::string& name : needs.namespaces) {
        const kubernetes::Pods pods(verifier, name);
        if (TRY(pods.namespaceUid()) != TRY(kubernetes::Pods(engine, name).namespaceUid()))
            return fail("the verifier's credential leads to another cluster than the engine's")
                .withCure(cure);
        if (!TRY(pods.may("get")))
            return fail("the verifier may not see Pods in the namespace {}", name).withCure(cure);
        for (const char* verb : {"create", "update", "patch", "delete", "deletecollection"}) {
            if (TRY(pods.may(verb)))
                return fail("the verifier's credential is not read-only, since it may {} Pods", verb)
                    .withCure(cure);
        }
    }
    return {};
}

} // namespace

Result<Connection> connectCluster(const Home& home, ClusterChoice choice)
{
    TRY(checkInitialised(home));
    Connection connection{TRY(findKubectl(choice.kubectl)),
                          {"HOME=" + variableOr("HOME"), "PATH=" + variableOr("PATH")}};
    if (choice.engine.kubeconfig.empty())
        choice.engine.kubeconfig = variableOr("KUBECONFIG", variableOr("HOME") + "/.kube/config");
    const auto noVerifier = [] {
        return refuse("the verifier needs a read-only credential of its own")
            .withCure("Name it with --verifier-context or --verifier-kubeconfig.");
    };
    if (choice.verifier.kubeconfig.empty() && choice.verifier.context.empty())
        return noVerifier();
    if (choice.verifier.kubeconfig.empty())
        choice.verifier.kubeconfig = choice.engine.kubeconfig;
    connection.engine = TRY(settleCredential(connection, choice.engine));
    connection.verifier = TRY(settleCredential(connection, choice.verifier));
    if (connection.verifier.kubeconfig == connection.engine.kubeconfig &&
        connection.verifier.context == connection.engine.context)
        return noVerifier();
    TRY(replaceFile(home.cluster(), json::encode(connection, json::Style::Readable) + "\n"));
    return connection;
}

std::vector<Diagnosis> diagnoseCluster(const Home& home)
{
    ClusterNeeds needs = needsOf(home);
    if (needs.namespaces.empty() && !isPresent(home.cluster()))
        return {};
    if (needs.namespaces.empty())
        needs.namespaces.insert(KubernetesPolicy().podNamespace);
    const auto connection = Connection::load(home.cluster());
    if (!connection)
        return {judge("cluster", Failure(connection.error()), {})};
    const Kubectl engine(*connection, connection->engine);
    return {judge("cluster", checkEngineAccess(engine, needs),
                  "the engine may make Pods, and the network is denied to them"),
            judge("cluster verifier", checkVerifierAccess({*connection, connection->verifier}, engine, needs),
                  "its credential sees the same cluster, and cannot change Pods")};
}

} // namespace mayfly
