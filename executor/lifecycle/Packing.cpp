#include "lifecycle/Packing.h"

#include "base/MemoryFile.h"
#include "base/Sha256.h"
#include "jail/Jail.h"
#include "payload/SafePath.h"

#include <semaphore>

namespace mayfly {
namespace {

using WorkerSlots = std::counting_semaphore<2>;

/// Unpacking comes before the queue, so it has a bound of its own.
Result<std::shared_ptr<WorkerSlots>> takeWorkerSlot(int cancelFd)
{
    static WorkerSlots slots(WorkerSlots::max());
    while (!slots.try_acquire()) {
        if (waitUntilReadable(cancelFd, 5ms))
            return fail("it was cancelled");
    }
    return std::shared_ptr<WorkerSlots>(&slots, [](WorkerSlots* taken) { taken->release(); });
}

Result<worker::PackedPayload> askWorker(const Footprint& footprint, const worker::PackPayload& job,
                                        int parcel, int drive, int cancelFd)
{
    JailPlan plan = worker::jailPlan(footprint.sandboxId);
    plan.memoryFiles = {{job.parcelAttachment, parcel}, {job.driveAttachment, drive}};
    return TRY(Jail::start(plan))->ask<worker::Job>(job, 2min, cancelFd);
}

} // namespace

Result<PackedDrive> packDrive(Custody& custody, const std::string& runId, const Parcel& parcel,
                              const RunRequest& request, ProviderKind provider, int cancelFd)
{
    const auto slot = TRY(takeWorkerSlot(cancelFd));
    PackedDrive packed;
    packed.drive = TRY(makeMemoryFile("mayfly-drive"));
    Claim claim = TRY(custody.enter(TRY(Footprint::ofNewJail(Purpose::Unpacking, runId))));
    auto contents = askWorker(claim.footprint,
                              {parcel.entries, request.entry, request.archivePassword, !request.layerIsTool,
                               provider == ProviderKind::Kubernetes},
                              parcel.content.get(), packed.drive.get(), cancelFd);
    packed.jailIsGone = std::async(
        std::launch::async, [&custody, held = std::move(claim)] { return custody.settle(held.footprint); });

    packed.contents = TRY(std::move(contents));
    packed.contents.launch.entry =
        TRY(confinedPath(packed.contents.launch.entry).during("the worker's choice of entry"));
    TRY(sealContent(packed.drive.get()));
    packed.sha256 = TRY(sha256Hex(TRY(FileRange::whole(packed.drive.get()))));
    return packed;
}

} // namespace mayfly
