#include "cli/Revoke.h"

#include "cli/Output.h"

namespace mayfly::cli {
namespace {

Result<int> printRevoked(const api::Revoked& revoked)
{
    std::string text = "No new run can use it: " + printable(revoked.revocation.inWords()) + "\n";
    if (revoked.revocation.kind != Revocable::Policy && !revoked.policies.empty())
        text += fmt::format("Out of use until they are signed anew: {}.\n", join(revoked.policies));
    if (revoked.runs.empty())
        return printLines(text + "No run has used it.");
    TRY(printLines(text + fmt::format("Runs that used it: {}.", revoked.runs.size())));
    std::vector<Row> rows{{"ID", "STARTED (UTC)", "TOOL", "POLICY", "STATE"}};
    for (const api::PastRun& run : revoked.runs)
        rows.push_back({run.id, shortTime(run.at), run.tool,
                        fmt::format("{} v{}", run.policy.name, run.policy.version),
                        std::string(nameOf(run.state))});
    return printTable(rows);
}

} // namespace

void addRevoke(Command parent, Revocable kind, const std::string& argument, const SubjectLookup& lookUp)
{
    const Command command =
        parent.subcommand("revoke", "Block new runs with one for good, and list the runs that used it");
    const auto& given = command.required(argument, fmt::format("The {}", nameOf(kind)));
    auto& reason = command.make<std::string>() = "no reason given";
    command.option("--reason TEXT", reason, "Kept in the evidence log");
    const auto& asJson = command.jsonFlag();
    command.does([&, kind, lookUp](const EngineClient& engine) -> Result<int> {
        const std::string subject = lookUp ? TRY(lookUp(engine.home(), given)) : given;
        const api::Revoked revoked = TRY(engine.call(api::Revoke{kind, subject, reason}));
        return asJson ? printJson(revoked) : printRevoked(revoked);
    });
}

} // namespace mayfly::cli
