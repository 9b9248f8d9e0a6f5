#include "microvm/HostCache.h"

#include "base/Json.h"
#include "microvm/Host.h"

namespace mayfly {

Result<AcceleratorChoice> HostCache::chooseAccelerator(bool kvmAccessible, const KvmProbe& probe,
                                                       WallTime now)
{
    if (!kvmAccessible)
        return AcceleratorChoice{Accelerator::Tcg,
                                 Error{"/dev/kvm is missing, or the jail's user may not open it"}};

    const std::scoped_lock oneProbeAtATime(m_probing);
    Facts facts = update();
    const auto probedAt = parseTimestamp(facts.kvmProbedAt.value_or(""));
    if (!probedAt || (facts.kvmFailure && std::chrono::abs(now - *probedAt) >= kvmFailureLifetime)) {
        const Status answered = probe();
        if (!answered && !answered.error().refusal)
            return Failure(answered.error());
        facts = update([&](Facts& changed) {
            changed.kvmProbedAt = timestamp(now);
            changed.kvmFailure = answered ? std::nullopt : std::optional(answered.error().message);
            return true;
        });
    }
    if (!facts.kvmFailure)
        return AcceleratorChoice{Accelerator::Kvm};
    return AcceleratorChoice{Accelerator::Tcg,
                             Error{"/dev/kvm opens, but a guest did not boot on it: " + *facts.kvmFailure,
                                   "Inside a VM, turn on nested virtualization. Mayfly tries KVM again after "
                                   "a day, or once the engine is stopped and " +
                                       m_file.native() + " is deleted."}};
}

void HostCache::forgetKvm()
{
    update([](Facts& facts) { return std::exchange(facts.kvmProbedAt, std::nullopt).has_value(); });
}

supervisor::Capabilities HostCache::capabilities()
{
    return update().capabilities;
}

void HostCache::keepCapabilities(const supervisor::Capabilities& capabilities)
{
    update([&](Facts& facts) { return std::exchange(facts.capabilities, capabilities) != capabilities; });
}

HostCache::Facts HostCache::update(const std::function<bool(Facts&)>& change)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_facts)
        m_facts = json::decode<Facts>(readFile(m_file).value_or("")).value_or(Facts());
    if (std::string current = host::fingerprint(); m_facts->host != current)
        m_facts = Facts{.host = std::move(current)};
    // A cache that cannot be written only costs time.
    if (change && change(*m_facts) && makeFolders(m_file.parent_path()))
        std::ignore = replaceFile(m_file, json::encode(*m_facts));
    return *m_facts;
}

} // namespace mayfly
