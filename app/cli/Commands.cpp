#include "cli/Commands.h"

#include "api/Upgrade.h"
#include "cli/Output.h"
#include "trust/Base64.h"

namespace mayfly::cli {

int runCommandLine(std::vector<std::string> words)
{
    // One fingerprint in 64 begins with a dash. A space, which `key` trims, keeps it from being an option.
    for (std::string& word : words) {
        if (words.front() == "key" && word.starts_with('-') && fromBase64Url(word).value_or("").size() == 32)
            word.insert(0, " ");
    }
    upgrade::waitPatiently(say);
    return Command::run(words, [](Command mayfly) {
        for (const auto add :
             {addInit,       addDoctor, addSelftest, addRun,     addMcp,    addRuns,      addFilter,
              addRetention,  addShow,   addCompare,  addReplay,  addCancel, addArtifacts, addPolicy,
              addKey,        addSecret, addImage,    addPrepare, addLayer,  addEvidence,  addVerifyBundle,
              addQuarantine, addAlerts, addEngine,   addBroker,  addCluster})
            add(mayfly);
        addComplete(mayfly);
        addManual(mayfly);
    });
}

const std::optional<std::string>& tenantOption(Command command)
{
    auto& tenant = command.make<std::optional<std::string>>();
    command.option("--tenant NAME", tenant, "Act for this tenant, which sees only its own runs");
    return tenant;
}

} // namespace mayfly::cli
