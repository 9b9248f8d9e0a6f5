#include "cli/Commands.h"
#include "cli/ImageWork.h"
#include "cli/Layer.h"
#include "cli/Output.h"
#include "cli/Unlock.h"
#include "preparation/Package.h"
#include "preparation/Preparation.h"
#include "preparation/Workshop.h"

namespace mayfly::cli {
namespace {

constexpr int alarmingStatus = 2;

void sayWhatWentWrong(const Preparation& outcome)
{
    for (const Finding& finding : outcome.findings)
        say(fmt::format("Finding, {}: {}", nameOf(finding.severity), finding.summary));
    if (outcome.isAlarming())
        say("Do not install this package outside a sandbox.");
    if (outcome.buildRun)
        say(fmt::format("To see all that it did: mayfly show {} --behaviour", *outcome.buildRun));
    else if (outcome.fetchRun)
        say("To see the run: mayfly show " + *outcome.fetchRun);
    say(outcome.problem.value());
}

void sayHowToUse(const api::LayerStatus& layer)
{
    const LayerDescription& description = layer.description.value();
    if (description.commands.empty())
        say(fmt::format("To import it in a script: mayfly run --with {} SCRIPT", layer.title()));
    else
        say(fmt::format("To run it: mayfly run {}{}", layer.title(),
                        description.launchOf({}) ? "" : " --entry COMMAND"));
}

Result<int> prepareAndTell(const Home& home, const PreparationOrder& order, bool asJson, const Errand& errand)
{
    // Before any question about a passphrase.
    TRY(Package::parse(order.package));
    const Preparation outcome = prepare(home, order, TRY(unlockAuthoringKey(home)), errand);
    if (asJson)
        TRY(printJson(outcome));
    if (!outcome.layer) {
        TRY(errand.checkNotCancelled());
        sayWhatWentWrong(outcome);
        return outcome.isAlarming() ? alarmingStatus : 1;
    }
    if (!asJson)
        TRY(printLayer(*outcome.layer));
    sayHowToUse(*outcome.layer);
    return 0;
}

} // namespace

void addPrepare(Command parent)
{
    const Command command =
        parent.subcommand("prepare", "Install an npm or pip package in VMs, as a layer that runs can mount");
    auto& order = command.make<PreparationOrder>();
    auto& onlySetUp = command.make<bool>();
    command.option(
        "PACKAGE", order.package,
        "npm:NAME@VERSION, pip:NAME==VERSION, a .tgz, .whl or source archive, or a project's folder");
    command.option("--registry URL", order.registry,
                   "In place of the one that npm or pip is configured with");
    command.repeatable("--file-host HOST:PORT", order.fileHosts,
                       "Another host that the registry sends downloads to; repeatable");
    command.option("--secret NAME", order.secret, "The stored token that the registry wants");
    command.flag("--despite-findings", order.despiteFindings,
                 "Make the layer even if installing it read a decoy or gave a high finding");
    command.option("--tenant NAME", order.tenant, "Whom the two runs are for");
    command.flag("--set-up", onlySetUp, "Only build the image and sign the policy that preparing needs");
    mirrorOptions(command, order.mirrors);
    const auto& asJson = command.jsonFlag();
    doesErrand(command, [&](const EngineClient& engine, const Errand& errand) -> Result<int> {
        const Home& home = engine.home();
        if (onlySetUp != order.package.empty())
            return refuse("give either a package, such as npm:NAME@VERSION, or --set-up");
        if (!onlySetUp)
            return prepareAndTell(home, order, asJson, errand);
        TRY(Workshop::open(home, order.mirrors, TRY(unlockAuthoringKey(home)), errand));
        say("Ready to prepare packages.");
        return 0;
    });
}

} // namespace mayfly::cli
