#include "pod/PodInspection.h"

#include "link/Checklist.h"

namespace mayfly {
namespace {

Status noteSpec(const kubernetes::PodView& pod, Checklist cluster)
{
    cluster.note("pod.uid", pod.uid());
    const auto noteMembers = [&](const char* prefix, const json::Reader& object,
                                 std::initializer_list<const char*> names) {
        for (const char* name : names) {
            if (const auto value = object.find(name))
                cluster.note(fmt::format("{}.{}", prefix, name), value->text().value_or(value->canonical()));
        }
    };
    const json::Reader spec = pod.object().find("spec").value();
    noteMembers("pod", spec,
                {"nodeName", "runtimeClassName", "restartPolicy", "activeDeadlineSeconds",
                 "automountServiceAccountToken", "securityContext", "volumes"});
    noteMembers("container", TRY(spec.find("containers").value().elements()).at(0),
                {"image", "resources", "securityContext"});
    cluster.note("container.imageID", pod.container({"imageID"}));
    return {};
}

} // namespace

Result<Enforcement> inspectPod(const PodUnderInspection& subject)
{
    Enforcement seen;
    TRY(noteSpec(subject.pod, {seen.isolation, Source::HostObserved}));

    const guest::Confinement& limits = subject.order.confinement;
    Checklist runner(seen.isolation, Source::GuestReported);
    runner.note("guest.kernel", subject.ready.kernel);
    TRY(checkToolProcess(subject.order, subject.ready, runner));
    const int64_t free = subject.ready.confinement.diskBytes;
    TRY(runner.require("tool.disk_bytes", free, free <= limits.diskBytes));
    runner.note("tool.sampled.processes", limits.processes);
    runner.note("tool.sampled.inodes", limits.inodes);

    Checklist egress(seen.egress, Source::HostObserved);
    egress.note("policy.mode", nameOf(NetworkMode::Deny));
    egress.note("network_policy.default_deny_uid", subject.networkPolicyUid);
    // A runner is not ready until it has tried one from the tool's process.
    Checklist(seen.egress, Source::GuestReported).note("tool.sockets", "AF_UNIX");
    return seen;
}

} // namespace mayfly
