#include "imaging/Assembly.h"

#include "base/MemoryFile.h"
#include "base/Random.h"
#include "base/Sha256.h"
#include "jail/Jail.h"

#include <future>

namespace mayfly {
namespace {

/// What a worker found will be signed and shown, so it is made short and printable, and only facts about the
/// root filesystem are taken.
ImageDescription believable(const ImageDescription& found)
{
    const auto tamed = [](std::string_view text) { return printable(text.substr(0, 256)); };
    ImageDescription description{.packageType = found.packageType, .interpreters = {}};
    description.system = {tamed(found.system.id), tamed(found.system.version), tamed(found.system.codename)};
    for (const auto& [name, version] : found.packages)
        description.packages[tamed(name)] = tamed(version);
    for (const auto& [name, detail] : found.packageDetails)
        description.packageDetails[tamed(name)] = {tamed(detail.architecture), tamed(detail.source)};
    for (const auto& [name, path] : found.interpreters)
        description.interpreters[tamed(name)] = tamed(path);
    if (found.container)
        description.container = {.createdAt = tamed(found.container->createdAt)};
    return description;
}

template <class Job>
Result<ImageCandidate> assembleWith(const Job& job, const TarSource& source, int cancelFd)
{
    Pipe tar = TRY(makePipe());
    JailPlan plan = worker::jailPlan(uniqueId("sb"));
    plan.stream = tar.readEnd.get();
    // A container's layers, and what they unpack to.
    plan.workFolderBytes = 2 * worker::largestFile;
    ImageCandidate candidate;
    for (const std::string& part : image_part::all) {
        candidate.parts[part] = TRY(makeMemoryFile(part));
        plan.memoryFiles[part] = candidate.parts[part].get();
    }
    std::unique_ptr<Jail> jail = TRY(Jail::start(plan));
    tar.readEnd.close();

    auto assembly = std::async(std::launch::async, [&] {
        // The jail's end is what stops a source that nobody reads any more.
        return std::exchange(jail, nullptr)->template ask<worker::Job>(job, Deadline::never(), cancelFd);
    });
    const Status supplied = source(std::move(tar.writeEnd));
    auto answer = assembly.get();
    TRY(supplied);
    const worker::ImageFindings findings = TRY(std::move(answer));
    if (const auto* papers = std::get_if<worker::ExportedPapers>(&findings)) {
        candidate.token = trimmed(papers->token);
        candidate.signerPem = papers->signerPem;
    } else if (const auto* several = std::get_if<worker::SeveralImages>(&findings)) {
        candidate.references = several->references;
    } else {
        candidate.description = believable(std::get<ImageDescription>(findings));
    }
    return candidate;
}

} // namespace

Result<ImageCandidate> assemble(const worker::AssembleImage& job, const TarSource& source, int cancelFd)
{
    return assembleWith(job, source, cancelFd);
}

Result<ImageCandidate> assemble(const worker::ImportImage& job, const TarSource& source, int cancelFd)
{
    return assembleWith(job, source, cancelFd);
}

Status finishDescription(ImageCandidate& candidate)
{
    candidate.description.builtAt = timestamp();
    for (const auto& [name, content] : candidate.parts)
        candidate.description.parts[name] = TRY(sha256Hex(TRY(FileRange::whole(content.get()))));
    return {};
}

} // namespace mayfly
