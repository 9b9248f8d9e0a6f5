#include "worker/ImageImport.h"

#include "base/Json.h"
#include "base/Process.h"
#include "base/Programs.h"
#include "jail/Inside.h"
#include "worker/Erofs.h"
#include "worker/GuestRoot.h"
#include "worker/ImageAssembly.h"

namespace mayfly {
namespace {

constexpr auto toolPatience = 30min;

Result<worker::ExportedPapers> takeExport(const Path& source)
{
    for (const std::string& part : image_part::all) {
        if (!isPresent(source / part))
            return refuse("it lacks the image's {}", part);
        const Fd file = TRY(openFile(source / part));
        TRY(TRY(FileRange::whole(file.get()))
                .copyTo(TRY(openFile(inside::attachment(part), O_WRONLY)).get()));
    }
    return worker::ExportedPapers{TRY(readFile(source / image_part::description)),
                                  readFile(source / image_part::signer, 4 * kib).value_or("")};
}

std::optional<json::Reader> memberAt(std::optional<json::Reader> value, const std::vector<std::string>& keys)
{
    for (const std::string& key : keys)
        value = value ? value->find(key) : std::nullopt;
    return value;
}

std::string textOf(const std::optional<json::Reader>& value)
{
    return value ? value->text().value_or("") : "";
}

std::vector<json::Reader> elementsOf(const std::optional<json::Reader>& value)
{
    return value ? value->elements().value_or(std::vector<json::Reader>()) : std::vector<json::Reader>();
}

/// Newer `docker save` archives are OCI layouts too, but their index may name platforms that they lack.
bool isDockerArchive(const Path& source)
{
    return isPresent(source / "manifest.json");
}

/// The names of the images to choose from. None where there is one image and no choice was asked for.
Result<std::vector<std::string>> choicesIn(const Path& source, bool askedFor)
{
    const std::string index = isDockerArchive(source) ? "manifest.json" : "index.json";
    const auto document = TRY(json::Reader::parse(TRY(readFile(source / index))).during(index));
    const auto images = elementsOf(document.find("manifests").value_or(document));
    if (images.empty())
        return refuse("its {} lists no image", index);
    std::vector<std::string> names;
    if (images.size() == 1 && !askedFor)
        return names;
    for (const json::Reader& image : images) {
        names.push_back(textOf(memberAt(image, {"annotations", "org.opencontainers.image.ref.name"})));
        std::ranges::transform(elementsOf(image.find("RepoTags")), std::back_inserter(names), textOf);
    }
    std::erase(names, "");
    if (names.empty())
        return refuse("no image in it has a name to choose it by")
            .withCure("Save one image alone, or with a tag.");
    return names;
}

Status runTool(std::string_view name, std::vector<std::string> arguments)
{
    Status ran = runToEnd({.program = TRY(systemProgram(name, name)), .arguments = std::move(arguments)},
                          toolPatience);
    const std::string complaint = ran ? std::string() : ran.error().message;
    if (mentions(complaint, "no space left on device") || mentions(complaint, "file too large"))
        return imageTooLarge();
    return ran;
}

/// Removes the source afterwards, since all of this is in memory.
Status convert(const std::string& transport, const Path& source, const std::string& reference,
               const std::vector<std::string>& destination)
{
    std::vector<std::string> arguments{"--insecure-policy",
                                       "--override-os=linux",
                                       "--override-arch=amd64",
                                       "--tmpdir=" + source.parent_path().native(),
                                       "copy",
                                       "--quiet",
                                       "--remove-signatures",
                                       transport + ":" + source.native() +
                                           (reference.empty() ? "" : ":" + reference)};
    arguments.insert(arguments.end(), destination.begin(), destination.end());
    TRY(runTool("skopeo", std::move(arguments)));
    return removeTree(source);
}

/// Makes `layout` hold the one image that is wanted, tagged "image", in a form that umoci reads.
Status normalise(const Path& source, const std::string& reference, const Path& layout)
{
    const Path between = layout.parent_path() / "between";
    const std::string destination = "oci:" + layout.native() + ":image";
    if (isDockerArchive(source)) {
        TRY(runTool("tar", {"--create", "--file", between, "--directory", source, "."}));
        TRY(removeTree(source));
        return convert("docker-archive", between, reference, {destination});
    }
    // By way of plain layers, because umoci cannot read zstd.
    TRY(convert("oci", source, reference, {"--dest-decompress", "dir:" + between.native()}));
    return convert("dir", between, "", {"--dest-oci-accept-uncompressed-layers", destination});
}

Result<json::Reader> configurationIn(const Path& layout)
{
    const auto blobAt = [&](const std::optional<json::Reader>& digest) -> Result<json::Reader> {
        const std::string name = textOf(digest);
        return json::Reader::parse(TRY(readFile(layout / "blobs/sha256" / name.substr(name.find(':') + 1))));
    };
    const auto index = TRY(json::Reader::parse(TRY(readFile(layout / "index.json"))));
    const auto manifest = TRY(blobAt(elementsOf(index.find("manifests")).at(0).find("digest")));
    return blobAt(memberAt(manifest, {"config", "digest"}));
}

std::string searchPathIn(const json::Reader& configuration)
{
    for (const json::Reader& variable : elementsOf(memberAt(configuration, {"config", "Env"}))) {
        if (const std::string text = textOf(variable); text.starts_with("PATH="))
            return text.substr(text.find('=') + 1);
    }
    return {};
}

Result<ImageDescription> takeContainer(const Path& source, const std::string& reference,
                                       const Path& workFolder)
{
    const Path layout = workFolder / "layout";
    TRY(normalise(source, reference, layout));
    const json::Reader configuration = TRY(configurationIn(layout).during("its configuration"));
    const std::string platform =
        textOf(configuration.find("os")) + "/" + textOf(configuration.find("architecture"));
    if (platform != "linux/amd64")
        return refuse("it is an image for {}, and Mayfly's guests are linux/amd64", platform);

    const Path folder = workFolder / "root";
    TRY(runTool("umoci", {"--log=error", "raw", "unpack", "--rootless", "--image", layout.native() + ":image",
                          folder}));
    TRY(removeTree(layout));
    if (const auto room = space(workFolder); std::cmp_greater(room.capacity - room.free, worker::largestFile))
        return imageTooLarge();
    ImageDescription description = TRY(TRY(GuestRoot::prepare(folder)).describe(searchPathIn(configuration)));
    TRY(writeErofs(folder, inside::attachment(image_part::root)));
    description.container = {.createdAt = textOf(configuration.find("created"))};
    return description;
}

} // namespace

Result<worker::ImageFindings> importImage(const worker::ImportImage& job, int tarStream,
                                          const Path& workFolder)
{
    Path source = workFolder / "source";
    TRY(unpackStream(tarStream, source));
    // As `tar -cf image.tar layout` makes it.
    if (const auto names = TRY(listFolder(source));
        names.size() == 1 && is_directory(symlink_status(source / names[0]))) {
        TRY(moveIntoPlace(source / names[0], workFolder / "inner"));
        source = workFolder / "inner";
    }
    if (isPresent(source / image_part::description))
        return TRY(takeExport(source));
    if (!isDockerArchive(source) && !isPresent(source / "index.json"))
        return refuse("it is not an exported image, an OCI layout or a `docker save` archive");

    const std::vector<std::string> choices = TRY(choicesIn(source, !job.reference.empty()));
    if (choices.empty())
        return TRY(takeContainer(source, {}, workFolder));
    if (job.reference.empty())
        return worker::SeveralImages{choices};
    // "python:3" also means docker.io/library/python:3.
    auto chosen = std::ranges::find(choices, job.reference);
    if (chosen == choices.end())
        chosen = std::ranges::find_if(choices,
                                      [&](const auto& name) { return name.ends_with("/" + job.reference); });
    if (chosen == choices.end())
        return refuse("it holds no image named {}", job.reference)
            .withCure("There are: " + joinFirst(choices, 10) + ".");
    return TRY(takeContainer(source, *chosen, workFolder));
}

} // namespace mayfly
