#include "jail/Inside.h"
#include "worker/Erofs.h"
#include "worker/ImageAssembly.h"
#include "worker/ImageImport.h"
#include "worker/LayerAssembly.h"
#include "worker/PayloadAssembly.h"
#include "worker/PodAssembly.h"

#include <sys/resource.h>
#include <sys/stat.h>

#include <clocale>

using namespace mayfly;

namespace {

Result<worker::PackedPayload> perform(const worker::PackPayload& job)
{
    const Fd parcel = TRY(openFile(inside::attachment(job.parcelAttachment)));
    auto packed = TRY(assemblePayload(job, parcel.get(), inside::workFolder));
    const auto write = job.forPod ? writePodDrive : writeErofs;
    TRY(write(Path(inside::workFolder) / "input", inside::attachment(job.driveAttachment)));
    return packed;
}

Result<worker::PackedLayer> perform(const worker::PackLayer& job)
{
    const Path folder = Path(inside::workFolder) / "layer";
    auto packed = TRY(assembleLayer(job, inside::attachment(job.archiveAttachment), folder));
    TRY(writeErofs(folder, inside::attachment(job.driveAttachment)));
    return packed;
}

Result<worker::ImageFindings> perform(const worker::AssembleImage&)
{
    return TRY(assembleImage(inside::streamFd, std::filesystem::canonical(inside::workFolder)));
}

Result<worker::ImageFindings> perform(const worker::ImportImage& job)
{
    return importImage(job, inside::streamFd, std::filesystem::canonical(inside::workFolder));
}

Status perform(const worker::ExportLayer& job)
{
    return exportLayer(job, std::filesystem::canonical(inside::workFolder));
}

Status perform(const worker::Ping&)
{
    return {};
}

Status doOneJob(wire::Channel& control)
{
    // Hard limits, set before any hostile byte is read.
    const rlimit fileSize{worker::largestFile, worker::largestFile};
    const rlimit addressSpace{4 * gib, 4 * gib};
    TRY(checked(setrlimit(RLIMIT_FSIZE, &fileSize), "limit the worker's files"));
    TRY(checked(setrlimit(RLIMIT_AS, &addressSpace), "limit the worker's memory"));
    umask(022);
    if (!std::setlocale(LC_CTYPE, "C.UTF-8")) // libarchive converts names to the locale's encoding
        return fail("the C.UTF-8 locale is missing");

    const auto job = TRY(control.receive<worker::Job>(Deadline::never()));
    std::visit([&](const auto& chosen) { control.post(wire::toAnswer(perform(chosen))); }, job);
    return control.flush(1min);
}

} // namespace

int main()
{
    return inside::runUnderKeeper(doOneJob);
}
