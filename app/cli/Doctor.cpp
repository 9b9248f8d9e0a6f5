#include "setup/Doctor.h"

#include "cli/Commands.h"
#include "cli/Output.h"

namespace mayfly::cli {

void addDoctor(Command parent)
{
    const Command command =
        parent.subcommand("doctor", "Show what this host can enforce, and the cure for what it cannot");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const std::vector<Diagnosis> diagnoses = diagnose(engine.home());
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
