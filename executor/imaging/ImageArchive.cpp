#include "imaging/ImageArchive.h"

#include "base/Programs.h"
#include "base/Random.h"
#include "imaging/Assembly.h"
#include "imaging/Utility.h"

namespace mayfly {
namespace {

/// Neither program looks into what it copies, or follows a link within the folder. The jail gets a pipe
/// because through the file's own descriptor it could open the file again, to write.
Result<Command> commandToStream(const Path& source, int opened)
{
    std::error_code ignored;
    if (!is_directory(source, ignored))
        return Command{.program = TRY(systemProgram("cat", "coreutils")), .descriptors = {opened}};
    if (!isPresent(source / "index.json") && !isPresent(source / "manifest.json") &&
        !isPresent(source / image_part::description))
        return refuse("it is a folder, but not an OCI layout");
    return Command{TRY(systemProgram("tar", "tar")), {"--create", "--directory", absolute(source), "."}};
}

/// "python" for python.tar.gz.
std::string nameAfter(const Path& source)
{
    std::string name = source.filename();
    name = name.substr(0, std::min<size_t>(name.find(".t"), 64));
    const auto isPlain = [](char each) { return std::isalnum(static_cast<unsigned char>(each)) != 0; };
    std::ranges::replace_if(
        name, [&](char each) { return !isPlain(each) && each != '.' && each != '_'; }, '-');
    name.erase(name.begin(), std::ranges::find_if(name, isPlain));
    return name.empty() || name == ImageDescription::defaultName ? "imported" : name;
}

Status pack(const Image& image, const PublicKey& signer, const Path& folder, int cancelFd)
{
    TRY(writeFile(folder / image_part::description, image.token + "\n"));
    TRY(writeFile(folder / image_part::signer, signer.pem()));
    Command tar{TRY(systemProgram("tar", "tar")),
                {"--create", "--dereference", "--owner=0", "--group=0", "--numeric-owner", "--mode=0644",
                 "--directory", folder, image_part::description, image_part::signer, "--directory",
                 absolute(image.folder)}};
    tar.arguments.insert(tar.arguments.end(), image_part::all.begin(), image_part::all.end());
    return runUtility(std::move(tar), TRY(openFile(folder / "archive", O_WRONLY | O_CREAT, 0644)), cancelFd);
}

} // namespace

Result<ImageCandidate> readImageArchive(const Path& source, const std::string& reference,
                                        const Errand& errand)
{
    const Fd opened = TRY(openFile(source));
    const Command streamer = TRY(commandToStream(source, opened.get()).during(source.native()));
    errand.tell("Unpacking " + source.native() + " in a jail");
    auto candidate = assemble(
        worker::ImportImage{reference},
        [&](Fd stream) { return runUtility(streamer, std::move(stream), errand.cancelFd); }, errand.cancelFd);
    // A worker that was taken over must not pass its work off as a build from Debian's packages.
    if (candidate && !candidate->token && candidate->references.empty()) {
        const Path whole = (absolute(source) / "").lexically_normal().parent_path();
        ImageDescription& description = candidate->description;
        description.name = nameAfter(whole);
        description.container = description.container.value_or(ContainerOrigin());
        description.container->file = printable(whole.filename().native());
    }
    return std::move(candidate).during(source.native());
}

Status lendKernel(const Image& lender, ImageCandidate& container)
{
    for (const std::string& part : {image_part::kernel, image_part::modules})
        container.parts[part] = TRY(openFile(lender.folder / part));
    ContainerOrigin& origin = *container.description.container;
    origin.kernelImage = lender.digest;
    if (const auto& borrowed = lender.description.container)
        std::tie(origin.kernelPackage, origin.kernelVersion) =
            std::tie(borrowed->kernelPackage, borrowed->kernelVersion);
    // The first is the kernel itself, whose name has its release, and not the package that depends on it.
    else if (const auto package = lender.description.packages.lower_bound("linux-image-");
             package != lender.description.packages.end())
        std::tie(origin.kernelPackage, origin.kernelVersion) = *package;
    return finishDescription(container);
}

Status checkPlaceForArchive(const Path& destination)
{
    const Path file = absolute(destination);
    std::error_code ignored;
    if (exists(file, ignored) && !is_regular_file(file, ignored))
        return refuse("{} is not a file", destination.native());
    if (!is_directory(file.parent_path(), ignored))
        return refuse("there is no folder {}", file.parent_path().native());
    return {};
}

Status writeImageArchive(const Image& image, const PublicKey& signer, const Path& destination,
                         const Errand& errand)
{
    TRY(checkPlaceForArchive(destination));
    const Path file = absolute(destination);
    errand.tell("Writing " + destination.native());
    const Path folder = file.parent_path() / uniqueId(".mayfly-export");
    TRY(makeFolders(folder));
    Status written = pack(image, signer, folder, errand.cancelFd);
    if (written)
        written = moveIntoPlace(folder / "archive", file);
    std::ignore = removeTree(folder);
    return written;
}

} // namespace mayfly
