#include "cli/Commands.h"
#include "cli/Output.h"

namespace mayfly::cli {
namespace {

void addListAlerts(Command command)
{
    auto& request = command.make<api::ListAlerts>();
    command.flag("--all", request.withAcknowledged, "Acknowledged ones too");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const std::vector<Alert> all = TRY(engine.call(request));
        if (asJson)
            return printJson(all);
        std::vector<Row> rows{{"ID", "RAISED (UTC)", "SEVERITY", "RUN", "ALERT"}};
        for (const Alert& alert : all) {
            rows.push_back({alert.id > 0 ? std::to_string(alert.id) : "unsaved", shortTime(alert.raisedAt),
                            std::string(nameOf(alert.severity)), alert.runId.value_or("-"), alert.summary});
            rows.push_back(
                {"", "", "", "",
                 alert.acknowledgedAt ? "Acknowledged " + shortTime(*alert.acknowledgedAt) : alert.action});
        }
        return all.empty() ? printLines("No alerts.") : printTable(rows);
    });
}

void addAcknowledge(Command command)
{
    const auto& id = command.required("NUMBER", "From `mayfly alerts list`");
    command.does([&](const EngineClient& engine) -> Result<int> {
        const auto number = parseInteger(id);
        if (!number)
            return refuse("{} is not an alert's number", id);
        TRY(engine.call(api::AcknowledgeAlert{*number}));
        return printLines("Acknowledged.");
    });
}

} // namespace

void addAlerts(Command parent)
{
    const Command alerts = parent.subcommand("alerts", "Read and acknowledge alerts");
    addListAlerts(alerts.subcommand("list", "List those that nobody has acknowledged, newest first"));
    addAcknowledge(alerts.subcommand("ack", "Acknowledge one"));
}

} // namespace mayfly::cli
