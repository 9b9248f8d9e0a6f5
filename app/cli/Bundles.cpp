#include "bundle/Bundle.h"
#include "bundle/Export.h"
#include "cli/Commands.h"
#include "cli/Interrupt.h"
#include "cli/Output.h"
#include "evidence/KeySet.h"

namespace mayfly::cli {
namespace {

Result<int> printReport(const bundle::Report& report)
{
    std::vector<Row> rows{{"RUN", "RECORD", "TOOL", "POLICY", "STATUS", "OUTCOME"}};
    std::string revocations;
    for (const bundle::BundledRun& run : report.runs) {
        const RunResult& result = run.result;
        rows.push_back({result.id, run.verified ? "verified" : "UNVERIFIED", result.tool.substr(0, 60),
                        result.policy
                            ? fmt::format("{} v{}", result.policy->name.substr(0, 64), result.policy->version)
                            : "-",
                        std::string(result.status ? nameOf(*result.status) : "-"),
                        std::string(result.outcome ? nameOf(*result.outcome) : "-")});
        for (const Revocation& revocation : run.revocations)
            revocations += fmt::format("\nSince {}, {}", result.id, printable(revocation.inWords()));
    }
    TRY(printTable(rows));
    for (const Problem& problem : report.problems)
        say(problem.message);
    if (!report.verified) {
        say("the bundle does NOT verify");
        return 0;
    }
    return printLines(fmt::format("The bundle verifies. {} exported it on {} UTC{}.{}",
                                  printable(report.exportedBy), shortTime(report.exportedAt),
                                  report.digestsOnly ? ", with digests in place of content" : "",
                                  revocations));
}

} // namespace

void addExportEvidence(Command parent)
{
    const Command command =
        parent.subcommand("export", "Write runs to a bundle that anyone with the public keys can verify");
    auto& order = command.make<bundle::ExportOrder>();
    command.required("ID", order.runIds, "The runs");
    const auto& file =
        command.required("--to FILE", "The bundle; the console knows one by the ending .mayfly");
    command.flag("--digests-only", order.digestsOnly,
                 "Leave out output, files and arguments; names and records remain");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(checkInitialised(engine.home()));
        order.file = file;
        std::stop_source interrupted;
        const InterruptHandler interrupts([&] { interrupted.request_stop(); });
        const bundle::Exported exported =
            TRY(bundle::exportRuns(engine.home(), order, interrupted.get_token()));
        if (asJson)
            return printJson(exported);
        return printLines(
            fmt::format("Wrote {} ({}). Runs: {}. Send the output of `mayfly evidence keys` by another way.",
                        file, sizeInWords(exported.bytes), exported.runs));
    });
}

void addVerifyBundle(Command parent)
{
    const Command command =
        parent.subcommand("verify", "Check a bundle; needs no home folder, engine or hypervisor");
    const auto& file = command.required("BUNDLE", "As `mayfly evidence export` writes it");
    const auto& keys =
        command.required("--keys JWKS", "The exporting home's keys, from `mayfly evidence keys`");
    const auto& asJson = command.jsonFlag();
    command.doesWithoutHome([&]() -> Result<int> {
        const Trust trust = TRY(readJwkSet(keys));
        const auto opened = bundle::Bundle::open(file, trust);
        if (!opened && !asJson)
            return Failure(opened.error());
        const bundle::Report report =
            opened ? opened->report() : bundle::Report{.problems = {{opened.error().text()}}};
        TRY(asJson ? printJson(report) : printReport(report));
        return report.verified ? 0 : 1;
    });
}

} // namespace mayfly::cli
