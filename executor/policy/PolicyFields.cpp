#include "policy/PolicyFields.h"

namespace mayfly {
namespace field {
namespace {

constexpr int64_t week = 604'800;

template <NamedEnum Enum>
std::vector<std::string> optionsOf()
{
    const auto names = namesOf(Enum{});
    return {names.begin(), names.end()};
}

constexpr auto sections = std::to_array<PolicySection>({
    {Section::General, "Name and version"},
    {Section::Runtime, "Runtime and image"},
    {Section::Provider, "Provider",
     "The other fields here count only for Kubernetes. A policy that asks for what a Pod cannot enforce is "
     "refused. Where other sections say how a limit is enforced, they speak of a VM."},
    {Section::Limits, "Limits"},
    {Section::Workspace, "Workspace and artifacts",
     "The tool and its inputs are read-only. Files that it leaves in /workspace/output are its artifacts."},
    {Section::Identity, "Identity and environment",
     "The tool is never root, has no capabilities and cannot gain any."},
    {Section::Network, "Network",
     "The VM has no network card, and no policy can give it one. Connections go to a gateway on the host."},
    {Section::Secrets, "Secrets",
     "A tool never holds a secret, and sees none of the host's files or variables. Do not put a value in a "
     "policy: whoever reads the evidence can read the policy."},
    {Section::Behaviour, "Behaviour", "What a tool is seen to do never changes the outcome of its run."},
    {Section::Evidence, "Evidence",
     "Every run leaves signed receipts, its output, its artifacts and the digests of all that it was given."},
    {Section::Loosenings, "Loosenings"},
});

// To add a field: add its member in Policy.h and its entry here, then regenerate the two files that
// docs/policies.md names.
// clang-format off
const Exceptions exceptions{{{
    {"host", "Host", Text{&listableHost}, "A name, or an address. Case and a final dot do not count.", "", true},
    {"port", "Port", Amount{1, 65535}, "The TCP port.", "443"},
    {"raw", "Raw", Switch{},
     "Pass any bytes unread. Otherwise only HTTP and HTTPS pass, and only for this host.", "false"},
    {"justification", "Justification", Text{&someText}, "It says why a tool needs this host.", "", true},
    {"owner", "Owner", Text{&someText}, "It says who answers for the exception."},
    {"expires", "Expires", Text{&moment}, "From that date the exception matches nothing."},
}, 500}};

const Grants grants{{{
    {"secret", "Secret", Text{&plainName}, "The name that the secret is stored under.", "", true},
    {"host", "Host", Text{&listableHost},
     "The only host that receives it, which needs an exception that is not raw.", "", true},
    {"variable", "Variable", Text{&variableName}, "Where the tool finds the placeholder. No caller can set it."},
    {"header", "Header", Text{&secretHeader},
     "The only header in which the placeholder is replaced.", R"("Authorization")"},
}, 32}};

const std::vector<PolicyField> allFields{
    {"schema", Section::General, "Format", Choice{{std::string(Policy::jwsType)}}, Looser::Neither,
     "The version of the policy format.", "", true},
    {"name", Section::General, "Name", Text{&plainName}, Looser::Neither,
     "What callers choose it by.", "", true},
    {"version", Section::General, "Version", Amount{1, 1'000'000'000}, Looser::Neither,
     "It only rises: a home refuses a version older than one that it has seen.", "", true},
    {"description", Section::General, "Description", Text{}, Looser::Neither,
     "What it is for, in a line."},
    {"expires", Section::General, "Expires", Expiry{}, Looser::WithMore,
     "From then on, no run can use it.", "A date means its first moment in UTC."},
    {"tenants", Section::General, "Tenants", Names{&plainName}, Looser::WithMore,
     "Who may use it. The console's runs are those of the tenant local."},

    {"image", Section::Runtime, "Image", Text{&imageDigest}, Looser::Neither,
     "The system that the VM boots, pinned by its digest.", "", true},
    {"runtimes", Section::Runtime, "Runtimes", Choices{optionsOf<mayfly::Runtime>()}, Looser::WithMore,
     "How a tool may start. It does not limit what that goes on to run."},
    {"terminal.allow", Section::Runtime, "Terminal", Switch{}, Looser::WithMore,
     "Let a caller give the tool a terminal."},
    {"vm.require_kvm", Section::Runtime, "Require KVM", Switch{}, Looser::WithLess,
     "Refuse software emulation, which QEMU does not treat as a security boundary."},
    {"vm.require_cold_boot", Section::Runtime, "Require a cold boot", Switch{}, Looser::WithLess,
     "Slower, but clones of a template share the kernel's address layout and clean pages."},

    {"provider", Section::Provider, "Provider", Choice{optionsOf<ProviderKind>()}, Looser::WithMore,
     "A microVM on this host, or a Pod in the connected Kubernetes cluster."},
    {"kubernetes.pod_namespace", Section::Provider, "Namespace", Text{&namespaceName}, Looser::Neither,
     "Where the Pod is made."},
    {"kubernetes.runtime_class", Section::Provider, "Runtime class", Text{&runtimeClassName}, Looser::WithAnother,
     "What isolates the Pod, such as gvisor.", "With plain runc, the tool shares the node's kernel."},
    {"kubernetes.image", Section::Provider, "Container image", Text{&pinnedImage}, Looser::Neither,
     "The export of the policy's image, as NAME@sha256:DIGEST.", "`mayfly cluster image` makes it."},
    {"kubernetes.start_seconds", Section::Provider, "Time to start", Amount{1, 3600, Unit::Seconds}, Looser::WithMore,
     "For scheduling the Pod, pulling its image and handing it the tool."},
    {"kubernetes.accept_sampled_limits", Section::Provider, "Accept sampled limits", Switch{}, Looser::WithMore,
     "In a Pod, processes, files and CPU time are counted at intervals, so a tool can overshoot before it is ended.",
     "A policy for Kubernetes must accept this."},

    {"limits.wall_seconds", Section::Limits, "Time", Amount{1, week, Unit::Seconds}, Looser::WithMore,
     "At this limit the run is timed out.", "The engine counts from the tool's start."},
    {"limits.cpu_seconds", Section::Limits, "CPU time", Amount{1, 32 * week, Unit::Seconds}, Looser::WithMore,
     "At this limit the run is ended.", "The engine counts QEMU's CPU time, which includes emulation."},
    {"limits.vcpus", Section::Limits, "Virtual CPUs", Amount{1, 32}, Looser::WithMore,
     "How many processors the VM has."},
    {"limits.memory_mib", Section::Limits, "Memory", Amount{16, 65536, Unit::Mib}, Looser::WithMore,
     "At this limit the run is ended at once, without grace.",
     "A guest cgroup enforces it, inside a VM of that size plus a sixteenth and 128 MiB."},
    {"limits.output_bytes", Section::Limits, "Output", Amount{0, gib, Unit::Bytes}, Looser::WithMore,
     "Of stdout and stderr together. Past this limit the run is ended.", "The engine counts."},
    {"limits.processes", Section::Limits, "Processes", Amount{1, 4096}, Looser::WithMore,
     "Threads count too. At this limit the tool cannot start another.", "A guest cgroup enforces it."},
    {"limits.open_files", Section::Limits, "Open files", Amount{8, 65536}, Looser::WithMore,
     "For each process. At this limit it cannot open another.", "It is a hard resource limit."},
    {"limits.grace_seconds", Section::Limits, "Grace", Amount{0, 60, Unit::Seconds}, Looser::WithMore,
     "Between asking the tool to end (SIGTERM) and killing it.", "5 s later the engine ends the VM."},
    {"limits.teardown_seconds", Section::Limits, "Teardown", Amount{1, 300, Unit::Seconds}, Looser::WithMore,
     "If cleanup takes longer, the run is quarantined.", "It is also the base of the time allowed for artifacts."},

    {"limits.disk_mib", Section::Workspace, "Disk", Amount{1, 65536, Unit::Mib}, Looser::WithMore,
     "For all that the tool writes. At this limit its writes fail.",
     "The guest's filesystem enforces it, on a drive whose size the host seals."},
    {"limits.inodes", Section::Workspace, "Files and folders", Amount{16, 1'000'000}, Looser::WithMore,
     "At this limit the tool cannot make another.", "The guest's filesystem enforces it."},
    {"limits.artifact_count", Section::Workspace, "Artifacts", Amount{0, 100'000}, Looser::WithMore,
     "How many files a run may hand back. Further ones are refused.", "The engine counts."},
    {"limits.artifact_bytes", Section::Workspace, "Size of artifacts", Amount{0, 4 * gib, Unit::Bytes}, Looser::WithMore,
     "Of all together. A file that does not fit is refused.", "The engine counts."},

    {"identity.uid", Section::Identity, "User id", Amount{1000, 60000}, Looser::Neither,
     "The user that the tool runs as, inside the VM."},
    {"identity.gid", Section::Identity, "Group id", Amount{1000, 60000}, Looser::Neither,
     "The group that the tool runs as, inside the VM."},
    {"environment.set", Section::Identity, "Variables", Variables{}, Looser::Neither,
     "The tool's whole environment, apart from what its caller sets.", "Giving it replaces all of the defaults."},
    {"environment.allow", Section::Identity, "Callers may set", Names{&variablePattern}, Looser::WithMore,
     "Names of variables. A final * matches any ending."},

    {"network.mode", Section::Network, "Network", Choice{optionsOf<NetworkMode>()}, Looser::WithMore,
     "Deny fails every attempt. Simulate answers it, and nothing leaves. Allow passes only the exceptions.",
     "Attempts are recorded in every mode."},
    {"network.allow", Section::Network, "Exceptions", exceptions, Looser::WithMore,
     "The hosts and ports that a tool may reach when the mode is allow.",
     "A private or loopback address is reached only if it is listed itself, and a link-local or metadata one never."},
    {"network.connections", Section::Network, "Connections", Amount{1, 10'000}, Looser::WithMore,
     "In the whole run. Further attempts are denied.", "The engine counts."},
    {"network.bytes", Section::Network, "Traffic", Amount{1, 64 * gib, Unit::Bytes}, Looser::WithMore,
     "Sent and received together. At this limit nothing more passes.", "The engine counts."},

    {"secrets", Section::Secrets, "Grants", grants, Looser::WithMore,
     "The tool gets a placeholder. The gateway puts the secret in its place, in one header to one host.",
     "It does so only over verified TLS."},

    {"behaviour.trace", Section::Behaviour, "Trace", Switch{}, Looser::WithLess,
     "Record the tool's processes, files and refused operations, from the guest's kernel."},
    {"behaviour.trace_events", Section::Behaviour, "Events", Amount{100, 500'000}, Looser::WithLess,
     "How many the trace keeps. Further ones are counted as lost."},
    {"behaviour.decoys", Section::Behaviour, "Decoys", Switch{}, Looser::WithLess,
     "Plant fake keys and tokens, and report a tool that reads or sends one.", "It needs the trace."},
    {"behaviour.keep_dropped_files", Section::Behaviour, "Keep dropped files", Switch{}, Looser::WithLess,
     "Keep what the tool leaves outside its output folder, as inert bytes."},

    {"evidence.keep_payload", Section::Evidence, "Keep the tool", Switch{}, Looser::WithLess,
     "Keep the tool and its inputs as inert bytes, and not only their digests."},

    {"loosenings", Section::Loosenings, "Loosenings", Loosenings{}, Looser::Neither,
     "Who answers for a loose field, why it is so, and when to look at it again.",
     "It changes nothing that a run may do. A review that is overdue gives a warning."},
};
// clang-format on

} // namespace
} // namespace field

std::span<const PolicyField> policyFields()
{
    return field::allFields;
}

std::span<const PolicySection> policySections()
{
    return field::sections;
}

std::span<const field::Part> partsOf(const PolicyField& field)
{
    return std::visit(
        [](const auto& kind) -> std::span<const field::Part> {
            if constexpr (requires { kind.parts; })
                return kind.parts;
            return {};
        },
        field.kind);
}

std::vector<std::string> loosenableKeys()
{
    std::vector<std::string> keys;
    for (const PolicyField& each : policyFields()) {
        if (each.looser != field::Looser::Neither)
            keys.emplace_back(each.key);
    }
    return keys;
}

std::vector<std::string> keysIn(std::string_view group)
{
    const std::string prefix = placeOf(group, "");
    std::vector<std::string> keys;
    for (const PolicyField& each : policyFields()) {
        if (!each.key.starts_with(prefix))
            continue;
        const std::string_view rest = each.key.substr(prefix.size());
        if (const std::string_view key = rest.substr(0, rest.find('.')); !contains(keys, key))
            keys.emplace_back(key);
    }
    return keys;
}

std::string placeOf(std::string_view group, std::string_view key)
{
    return fmt::format("{}{}{}", group, group.empty() ? "" : ".", key);
}

const PolicyField* fieldAt(std::string_view key)
{
    const auto fields = policyFields();
    const auto found = std::ranges::find(fields, key, &PolicyField::key);
    return found == fields.end() ? nullptr : &*found;
}

} // namespace mayfly
