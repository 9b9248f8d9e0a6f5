#include "imaging/PodImage.h"

#include "base/Json.h"
#include "base/MemoryFile.h"
#include "base/Programs.h"
#include "base/Random.h"
#include "base/Sha256.h"
#include "bundle/Tar.h"
#include "imaging/ImageArchive.h"
#include "jail/Jail.h"
#include "worker/WorkerProtocol.h"

namespace mayfly {
namespace {

Result<Fd> makeOciLayer(const Image& image, const runner::Settings& settings, int cancelFd)
{
    const worker::ExportLayer job{json::encode(settings)};
    Fd layer = TRY(makeMemoryFile("mayfly-oci-layer"));
    JailPlan plan = worker::jailPlan(uniqueId("sb"));
    plan.memoryFiles = {{job.layerAttachment, layer.get()}};
    plan.readOnlyFiles = {{image_part::root, image.folder / image_part::root},
                          {job.runnerAttachment, helperPath("mayfly-runner")}};
    TRY(TRY(Jail::start(plan))->ask<worker::Job>(job, Deadline::never(), cancelFd));
    TRY(sealContent(layer.get()));
    return layer;
}

std::string descriptorOf(std::string_view type, const std::string& sha256, size_t size)
{
    return fmt::format(R"({{"mediaType":"application/vnd.oci.image.{}","digest":"sha256:{}","size":{}}})",
                       type, sha256, size);
}

/// The layer is not compressed, so its digest is also its diff id.
Result<std::string> writeOciArchive(const FileRange& layer, int file)
{
    const std::string layerSha256 = TRY(sha256Hex(layer));
    const std::string config = fmt::format(
        R"({{"architecture":"amd64","os":"linux","config":{{"Entrypoint":["{}"],"User":"1000:1000"}},)"
        R"("rootfs":{{"type":"layers","diff_ids":["sha256:{}"]}}}})",
        runner::programFile, layerSha256);
    const std::string manifest = fmt::format(
        R"({{"schemaVersion":2,"mediaType":"application/vnd.oci.image.manifest.v1+json","config":{},"layers":[{}]}})",
        descriptorOf("config.v1+json", sha256Hex(config), config.size()),
        descriptorOf("layer.v1.tar", layerSha256, layer.size));
    const std::string index =
        fmt::format(R"({{"schemaVersion":2,"manifests":[{}]}})",
                    descriptorOf("manifest.v1+json", sha256Hex(manifest), manifest.size()));

    const std::string blobs = "blobs/sha256/";
    auto archive = TRY(bundle::TarWriter::open(file));
    for (const auto& member :
         std::map<std::string, std::string>{{"oci-layout", R"({"imageLayoutVersion":"1.0.0"})"},
                                            {"index.json", index},
                                            {blobs + sha256Hex(manifest), manifest},
                                            {blobs + sha256Hex(config), config}})
        TRY(archive.add(member.first, std::ssize(member.second),
                        [&](const ChunkSink& sink) { return sink(member.second); }));
    TRY(archive.add(blobs + layerSha256, layer.size, std::bind_front(&FileRange::forEachChunk, layer)));
    TRY(archive.finish());
    return "sha256:" + sha256Hex(manifest);
}

} // namespace

Result<std::string> writePodImage(const Image& image, const runner::Settings& settings,
                                  const Path& destination, const Errand& errand)
{
    TRY(checkPlaceForArchive(destination));
    errand.tell("Unpacking the image in a jail");
    const Fd layer = TRY(makeOciLayer(image, settings, errand.cancelFd));
    errand.tell("Writing " + destination.native());
    std::string digest;
    TRY(replaceFile(absolute(destination), [&](int file) -> Status {
        digest = TRY(writeOciArchive(TRY(FileRange::whole(layer.get())), file));
        return errand.checkNotCancelled();
    }));
    return digest;
}

} // namespace mayfly
