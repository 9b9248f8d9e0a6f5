#include "api/Delivery.h"
#include "selftest/Expectations.h"
#include "selftest/Rig.h"
#include "setup/Setup.h"

namespace mayfly::selftest {
namespace {

Status expectArtifactRefused(const RunResult& run, const Path& delivered, std::string_view reason)
{
    const std::string name = delivered.filename();
    const auto refused = std::ranges::find(run.rejectedArtifacts, name, &RejectedArtifact::path);
    const std::string seen = refused == run.rejectedArtifacts.end() ? "no refusal" : refused->reason;
    if (!mentions(seen, reason))
        return unexpected(fmt::format("the artifact {} to be refused with \"{}\"", name, reason), seen);
    return expectAbsent(delivered);
}

/// The part is a link to the user's own file, so it is moved aside and never written through.
Result<Transcript> runWithPartReplaced(Rig& rig, const Path& part, std::string_view content)
{
    const Path aside = rig.folder() / part.filename();
    TRY(moveIntoPlace(part, aside));
    const Status written = writeFile(part, content);
    auto run = written ? rig.run({"wait.sh"}) : Failure(written.error());
    TRY(moveIntoPlace(aside, part));
    return run;
}

} // namespace

Result<RunId> hostileFilesAreRefused(Rig& rig)
{
    const Path outside = rig.folder() / "outside";
    const Path delivered = rig.folder() / "delivered";
    TRY(makeFolders(outside));
    const Transcript maker = TRY(rig.run({"hostile-files.py", {outside}}));
    TRY(expectSuccess(maker, ""));
    const DeliveryReport report =
        TRY(deliverArtifacts(rig.engine().home(), maker, delivered, IfPresent::KeepBoth));
    TRY(expectText("the failures of delivery", "", join(report.failed)));
    for (const auto& [name, reason] :
         {std::pair{"link", "symbolic link"}, {"link-up", "symbolic link"}, {"pipe", "not a regular file"}})
        TRY(expectArtifactRefused(maker, delivered / name, reason));

    TRY(expectSuccess(TRY(rig.run({delivered / "harmless.tar"})), "unpacked\n"));
    for (const auto& [name, reason] : {std::pair{"climbing.tar", "climbs out"},
                                       {"absolute.tar", "is absolute"},
                                       {"link.tar", "leads outside"},
                                       {"device.tar", "is a device"},
                                       {"bomb.tar.gz", "limit of"}}) {
        TRY(expectRejection(TRY(rig.run({delivered / name})), reason));
        TRY(expectAbsent(outside / "escaped"));
    }
    return maker.id;
}

Result<RunId> alteredImageIsRefused(Rig& rig)
{
    const Path part = TRY(defaultImage(rig.engine().home())).folder / image_part::modules;
    std::string content = TRY(readFile(part));
    TRY(expectSuccess(TRY(runWithPartReplaced(rig, part, content)), "ready\n").during("with a true copy"));

    content.back() ^= 1;
    const Transcript run = TRY(runWithPartReplaced(rig, part, content));
    TRY(expectRejection(run, image_part::modules + " differs from its pinned digest"));
    return run.id;
}

} // namespace mayfly::selftest
