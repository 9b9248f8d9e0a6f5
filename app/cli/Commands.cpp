#include "cli/Commands.h"

namespace mayfly::cli {

int runCommandLine(const std::vector<std::string>& words)
{
    return Command::run(words, [](Command mayfly) {
        for (const auto add :
             {addInit, addDoctor, addSelftest, addRun, addRuns, addShow, addReplay, addCancel, addArtifacts,
              addPolicy, addImage, addEvidence, addQuarantine, addAlerts, addEngine})
            add(mayfly);
    });
}

const std::optional<std::string>& tenantOption(Command command)
{
    auto& tenant = command.make<std::optional<std::string>>();
    command.option("--tenant NAME", tenant, "Act for this tenant, which sees only its own runs");
    return tenant;
}

} // namespace mayfly::cli
