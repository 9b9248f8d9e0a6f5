#include "pod/PodProvider.h"

#include "pod/Pod.h"

#include <spdlog/spdlog.h>

namespace mayfly {
namespace {

/// Waiting here spares the verifier many looks. Custody asks again if it was not enough.
constexpr Seconds usualDeletion{3};

} // namespace

std::unique_ptr<Sandbox> PodProvider::plan(const Commission& commission)
{
    return std::make_unique<Pod>(*this, commission);
}

Result<kubernetes::Pods> PodProvider::podsIn(const std::string& podNamespace) const
{
    const auto connection = TRY(kubernetes::Connection::load(m_connectionFile));
    return kubernetes::Pods({connection, connection.engine}, podNamespace);
}

void PodProvider::identify(Footprint& footprint)
{
    if (!footprint.mayYetAppear())
        return;
    const PodIdentity identity = footprint.pod().value();
    const auto pods = podsIn(identity.podNamespace);
    const auto pod = pods ? pods->find(identity.name).value_or(std::nullopt) : std::nullopt;
    if (pod && pod->label(kubernetes::runLabel) == footprint.runId &&
        pod->label(kubernetes::sandboxLabel) == footprint.sandboxId)
        footprint.notePodUid(pod->uid());
}

void PodProvider::destroy(const std::vector<Resource>& resources)
{
    const auto remove = [this](const PodIdentity& identity) -> Status {
        const kubernetes::Pods pods = TRY(podsIn(identity.podNamespace));
        const auto isAnother = [&](const kubernetes::PodView& pod) { return pod.uid() != identity.uid; };
        TRY(pods.await(TRY(pods.remove(identity)), isAnother, usualDeletion));
        return {};
    };
    for (const Resource& resource : resources) {
        const std::optional<PodIdentity> identity = PodIdentity::parse(resource.identity);
        if (const Status removed = identity && identity->hasUid() ? remove(*identity) : Status(); !removed)
            spdlog::info("deleting the Pod {}: {}", identity->name, printable(removed.error().message));
    }
}

} // namespace mayfly
