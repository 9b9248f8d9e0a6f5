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

std::string Footprint::nameFor(std::string_view role) const
{
    return fmt::format("mayfly-{}-{}", sandboxId, role);
}

} // namespace mayfly
