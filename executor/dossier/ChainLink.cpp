#include "dossier/ChainLink.h"

#include <fmt/core.h>

namespace mayfly {

std::string ChainLink::title() const
{
    if (kind == LinkKind::Output || kind == LinkKind::Trace || kind == LinkKind::Traffic)
        return name;
    if (position)
        return fmt::format("{} {}", nameOf(kind), *position);
    return name.empty() ? std::string(nameOf(kind)) : fmt::format("{} {}", nameOf(kind), name);
}

bool ChainLink::isBlob() const
{
    return kind < LinkKind::AbsenceReceipt && kind != LinkKind::ExecutionReceipt;
}

bool ChainLink::canExpire() const
{
    return kind == LinkKind::Output || kind == LinkKind::Exchange || kind == LinkKind::Artifact ||
           kind == LinkKind::DroppedFile || kind == LinkKind::KeptFile || kind == LinkKind::Trace ||
           kind == LinkKind::Traffic;
}

bool ChainLink::canBeWithheld() const
{
    return canExpire() || kind == LinkKind::FileList || kind == LinkKind::Command ||
           kind == LinkKind::Recording;
}

void ChainLink::breakBecause(std::string reason)
{
    state = LinkState::Broken;
    if (!problem)
        problem = std::move(reason);
}

} // namespace mayfly
