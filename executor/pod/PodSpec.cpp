#include "pod/PodSpec.h"

#include "kubernetes/Pods.h"
#include "runner/RunnerProtocol.h"

namespace mayfly {
namespace {

/// Any value, as JSON.
struct Node : json::Verbatim {
    /// Implicit, so that a spec reads like its document.
    template <class Value>
    Node(const Value& value)
        : Verbatim{json::encode(value)}
    {
    }
    Node(const char* word)
        : Node(std::string(word))
    {
    }
};

Node objectOf(const std::map<std::string, Node>& members)
{
    return std::map<std::string, json::Verbatim>(members.begin(), members.end());
}

Node arrayOf(const std::vector<Node>& elements)
{
    return std::vector<json::Verbatim>(elements.begin(), elements.end());
}

/// As the API server writes it back.
std::string quantityOf(int64_t mebibytes)
{
    return mebibytes % kib == 0 ? fmt::format("{}Gi", mebibytes / kib) : fmt::format("{}Mi", mebibytes);
}

/// One volume lies under every place where a tool may write, so they share its limit.
Node mountsOfVolume()
{
    std::vector<Node> mounts;
    for (const auto& [folder, place] : {std::pair{"workspace", "/workspace"},
                                        {"home", "/home/tool"},
                                        {"tmp", "/tmp"},
                                        {"var-tmp", "/var/tmp"},
                                        {"shm", "/dev/shm"}})
        mounts.push_back(objectOf({{"name", "work"}, {"subPath", folder}, {"mountPath", place}}));
    return arrayOf(mounts);
}

Node containerFor(const Policy& policy, const PodNames& names)
{
    const Node share = objectOf(
        {{"cpu", std::to_string(policy.limits.vcpus)}, {"memory", quantityOf(policy.limits.memoryMib)}});
    return objectOf(
        {{"name", "runner"},
         {"image", policy.kubernetes.image},
         {"imagePullPolicy", "IfNotPresent"},
         {"command", std::vector{std::string(runner::programFile)}},
         {"args", std::vector{names.runId, names.manifestSha256}},
         {"resources", objectOf({{"requests", share}, {"limits", share}})},
         {"securityContext", objectOf({{"allowPrivilegeEscalation", false},
                                       {"privileged", false},
                                       {"readOnlyRootFilesystem", true},
                                       {"capabilities", objectOf({{"drop", arrayOf({"ALL"})}})}})},
         {"terminationMessagePath", std::string(runner::terminationLog)},
         {"terminationMessagePolicy", "File"},
         {"volumeMounts", mountsOfVolume()}});
}

Node specFor(const Policy& policy, const PodNames& names)
{
    const Limits& limits = policy.limits;
    // On a disk, a volume passes its limit until the kubelet next looks. In memory, the write fails.
    const Node volume = objectOf({{"medium", "Memory"}, {"sizeLimit", quantityOf(limits.diskMib)}});
    return objectOf(
        {{"runtimeClassName", policy.kubernetes.runtimeClass},
         {"restartPolicy", "Never"},
         // For when the engine cannot end the run itself.
         {"activeDeadlineSeconds",
          policy.kubernetes.startSeconds + limits.wallSeconds + limits.graceSeconds + limits.teardownSeconds},
         // With none, a deletion would not wait for the node to say that the Pod has ended.
         {"terminationGracePeriodSeconds", std::max<int64_t>(limits.graceSeconds, 1)},
         {"automountServiceAccountToken", false},
         {"enableServiceLinks", false},
         {"securityContext", objectOf({{"runAsNonRoot", true},
                                       {"runAsUser", policy.identity.uid},
                                       {"runAsGroup", policy.identity.gid},
                                       {"fsGroup", policy.identity.gid},
                                       {"seccompProfile", objectOf({{"type", "RuntimeDefault"}})}})},
         {"containers", arrayOf({containerFor(policy, names)})},
         {"volumes", arrayOf({objectOf({{"name", "work"}, {"emptyDir", volume}})})}});
}

constexpr auto harmlessAdditions = std::to_array<std::string_view>(
    {"spec.affinity", "spec.containers.resizePolicy", "spec.dnsPolicy", "spec.imagePullSecrets",
     "spec.nodeName", "spec.nodeSelector", "spec.overhead", "spec.preemptionPolicy", "spec.priority",
     "spec.priorityClassName", "spec.schedulerName", "spec.serviceAccount", "spec.serviceAccountName",
     "spec.tolerations", "spec.topologySpreadConstraints",
     "spec.containers.resources.limits.ephemeral-storage",
     "spec.containers.resources.requests.ephemeral-storage"});

Status compareAt(const std::string& place, const json::Reader& asked, const std::optional<json::Reader>& made)
{
    if (made && asked.canonical() == made->canonical())
        return {};
    if (made && asked.members() && made->members()) {
        for (const auto& [name, value] : TRY(asked.members()))
            TRY(compareAt(fmt::format("{}.{}", place, name), value, made->find(name)));
        for (const auto& [name, value] : TRY(made->members())) {
            if (!asked.find(name) && !contains(harmlessAdditions, fmt::format("{}.{}", place, name)))
                return refuse("the cluster added {}.{} to the Pod", place, name.substr(0, 80));
        }
        return {};
    }
    const auto ours = asked.elements();
    const auto theirs = made ? made->elements() : fail("");
    if (!ours || !theirs || ours->size() != theirs->size())
        return refuse("the cluster changed the Pod's {}", place);
    for (size_t index = 0; index < ours->size(); ++index)
        TRY(compareAt(place, (*ours)[index], (*theirs)[index]));
    return {};
}

} // namespace

std::string podFor(const Policy& policy, const PolicyRef& ref, const PodNames& names)
{
    // A label has room for 63 characters, which is one too few for a digest.
    const Node labels = objectOf({{"app.kubernetes.io/managed-by", "mayfly"},
                                  {kubernetes::runLabel, names.runId},
                                  {kubernetes::sandboxLabel, names.sandboxId},
                                  {"mayfly/policy-version", std::to_string(ref.version)}});
    const Node annotations = objectOf({{"mayfly/manifest-sha256", names.manifestSha256},
                                       {"mayfly/policy", ref.name},
                                       {"mayfly/policy-sha256", ref.sha256}});
    return objectOf({{"apiVersion", "v1"},
                     {"kind", "Pod"},
                     {"metadata",
                      objectOf({{"name", names.runId}, {"labels", labels}, {"annotations", annotations}})},
                     {"spec", specFor(policy, names)}})
        .text;
}

Status checkAsAsked(const json::Reader& asked, const json::Reader& made)
{
    return compareAt("spec", asked.find("spec").value(), made.find("spec"))
        .withCure("Exempt the namespace from whatever mutates Pods.");
}

} // namespace mayfly
