#include "cli/Commands.h"
#include "cli/Output.h"
#include "records/Summary.h"

namespace mayfly::cli {

void addCancel(Command parent)
{
    const Command command = parent.subcommand("cancel", "End a live run, and wait for its cleanup");
    const auto& id = command.required("ID", "The run");
    const auto& tenant = tenantOption(command);
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const RunResult run = TRY(engine.call(api::CancelRun{id, tenant}));
        TRY(asJson ? printJson(run)
                   : printLines((run.status == RunState::Cancelled ? "" : "It had ended already. ") +
                                summaryOf(run)));
        return run.cleanup.absent ? 0 : exit_status::cleanupNotProven;
    });
}

} // namespace mayfly::cli
