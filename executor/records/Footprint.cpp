#include "records/Footprint.h"

#include "base/ProcFs.h"
#include "base/Random.h"

namespace mayfly {

std::optional<ProcessIdentity> ProcessIdentity::parse(std::string_view text)
{
    const std::vector<std::string> words = split(text, " =");
    if (words.size() != 4)
        return std::nullopt;
    const auto number = parseInteger(words[1]);
    const auto started = parseInteger(words[3]);
    if (!number || !started)
        return std::nullopt;
    return ProcessIdentity{static_cast<pid_t>(*number), *started};
}

std::string ProcessIdentity::text() const
{
    return fmt::format("pid={} start={}", pid, startTime);
}

std::optional<PodIdentity> PodIdentity::parse(std::string_view text)
{
    const std::vector<std::string> words = split(text, "/ =");
    if (words.size() != 6)
        return std::nullopt;
    return PodIdentity{words[0], words[1], words[5], words[3]};
}

std::string PodIdentity::text() const
{
    return fmt::format("{}/{} uid={} namespace_uid={}", podNamespace, name, uid, namespaceUid);
}

std::string gatewayJailOf(const std::string& sandboxId)
{
    return "gw-" + sandboxId;
}

Result<Footprint> Footprint::ofNewJail(Purpose purpose, std::optional<std::string> runId)
{
    Footprint footprint{.sandboxId = uniqueId("sb"), .purpose = purpose, .runId = std::move(runId)};
    footprint.hostBootId = TRY(procfs::bootId());
    footprint.resources = {{ResourceKind::Jail, "jail", footprint.sandboxId},
                           {ResourceKind::Filesystem, "jail files", footprint.sandboxId}};
    return footprint;
}

Footprint Footprint::ofNewPod(const PodIdentity& pod)
{
    return {.sandboxId = uniqueId("sb"),
            .runId = pod.name,
            .resources = {{ResourceKind::Pod, "pod", pod.text()}},
            .provider = ProviderKind::Kubernetes};
}

std::optional<PodIdentity> Footprint::pod() const
{
    const auto found = std::ranges::find(resources, ResourceKind::Pod, &Resource::kind);
    return found == resources.end() ? std::nullopt : PodIdentity::parse(found->identity);
}

void Footprint::notePodUid(std::string uid)
{
    PodIdentity identity = pod().value();
    identity.uid = std::move(uid);
    resources = {{ResourceKind::Pod, "pod", identity.text()}};
}

bool Footprint::mayYetAppear() const
{
    const std::optional<PodIdentity> identity = pod();
    return identity && identity->uid == PodIdentity::unanswered;
}

std::string Footprint::nameFor(std::string_view role) const
{
    return fmt::format("mayfly-{}-{}", sandboxId, role);
}

} // namespace mayfly
