#include "preparation/LayerMaking.h"

#include "base/MemoryFile.h"
#include "base/Random.h"
#include "base/Sha256.h"
#include "jail/Jail.h"
#include "layer/LayerFolder.h"
#include "payload/SafePath.h"
#include "trust/Jws.h"
#include "worker/WorkerProtocol.h"

namespace mayfly {
namespace {

constexpr int64_t mostCommandBytes = 256 * kib;

/// Gives the commands. They will be signed, so the worker's word on them is checked too.
Result<std::map<std::string, Launch>> packLayer(const Stage& built, int drive, int cancelFd)
{
    const worker::PackLayer job{TRY(built.report<std::map<std::string, std::string>>("commands.json"))};
    const Fd archive = TRY(built.artifact("layer.tar"));
    JailPlan plan = worker::jailPlan(uniqueId("sb"));
    plan.memoryFiles = {{job.archiveAttachment, archive.get()}, {job.driveAttachment, drive}};
    worker::PackedLayer packed = TRY(TRY(Jail::start(plan))->ask<worker::Job>(job, 10min, cancelFd));
    TRY(sealContent(drive));

    std::erase_if(packed.commands, [](const auto& command) {
        const Launch& launch = command.second;
        const std::string words = command.first + " " + launch.entry + " " + join(launch.interpreterOptions);
        return printable(words) != words || confinedPath(launch.entry).value_or("") != launch.entry;
    });
    if (std::ssize(json::encode(packed)) > mostCommandBytes)
        return refuse("its list of commands is longer than the limit of {}", sizeInWords(mostCommandBytes));
    return std::move(packed.commands);
}

} // namespace

Result<api::LayerStatus> makeLayer(const EngineClient& engine, LayerDescription description,
                                   const PackageList& packages, const Stage& built, const PrivateKey& key,
                                   const Errand& errand)
{
    std::map<std::string, Fd> parts;
    const int drive = (parts[layer_part::files] = TRY(makeMemoryFile("mayfly-layer"))).get();
    description.commands = TRY(packLayer(built, drive, errand.cancelFd));
    description.bytes = TRY(sizeOf(drive));
    description.name = packages.subject.name;
    description.version = packages.subject.version;
    description.source = packages.subject.source;
    description.integrity = packages.subject.integrity;
    description.packages = std::ranges::count(packages.components, false, &Component::buildOnly);
    description.builtAt = timestamp();
    parts[layer_part::sbom] =
        TRY(makeSealedMemoryFile("mayfly-sbom", packages.sbom(description.ecosystem, description.builtAt)));
    for (const auto& [name, content] : parts)
        description.parts[name] = TRY(sha256Hex(TRY(FileRange::whole(content.get()))));
    TRY(errand.checkNotCancelled());

    const SignedLayer layer = TRY(SignedLayer::verify(jws::sign(description, key), key.publicKey()));
    TRY(LayerFolder(engine.home().layers(), key.publicKey()).add(layer, [&](const Path& folder) {
        return saveParts(parts, folder);
    }));
    return engine.call(api::RecordLayer{layer.digest});
}

} // namespace mayfly
