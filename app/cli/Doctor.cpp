#include "setup/Doctor.h"

#include "cli/Commands.h"
#include "cli/ImageWork.h"
#include "cli/Output.h"
#include "setup/Cluster.h"

namespace mayfly::cli {

void addDoctor(Command parent)
{
    const Command command =
        parent.subcommand("doctor", "Show what this host can enforce, and the cure for what it cannot");
    auto& mirrors = command.make<Mirrors>();
    auto& online = command.make<bool>();
    command.flag("--online", online, "Also try the mirrors that images are built from; naming one does too");
    mirrorOptions(command, mirrors);
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(mirrors.validate());
        std::vector<Diagnosis> diagnoses = diagnose(engine.home());
        std::ranges::copy(diagnoseCluster(engine.home()), std::back_inserter(diagnoses));
        if (online || !mirrors.main.empty() || !mirrors.security.empty())
            diagnoses.push_back(diagnoseMirrors(mirrors));
        std::vector<Row> rows;
        for (const Diagnosis& diagnosis : diagnoses) {
            rows.push_back({std::string(nameOf(diagnosis.status)), diagnosis.check, diagnosis.detail});
            if (!diagnosis.cure.empty())
                rows.push_back({"", "", diagnosis.cure});
        }
        TRY(asJson ? printJson(diagnoses) : printTable(rows));
        return std::ranges::count(diagnoses, Health::Problem, &Diagnosis::status) > 0 ? 1 : 0;
    });
}

} // namespace mayfly::cli
