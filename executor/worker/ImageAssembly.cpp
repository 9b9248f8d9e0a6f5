#include "worker/ImageAssembly.h"

#include "jail/Inside.h"
#include "worker/ArchiveReader.h"
#include "worker/Erofs.h"
#include "worker/GuestRoot.h"
#include "worker/WorkerProtocol.h"

#include <sys/stat.h>
#include <unistd.h>

namespace mayfly {
namespace {

/// The modules that reach the root filesystem, each after those that it needs.
Result<std::vector<std::string>> bootModules(const Path& moduleFolder)
{
    std::vector<std::string> ordered;
    for (const std::string& line : split(TRY(readFile(moduleFolder / "modules.dep")), "\n")) {
        const std::vector<std::string> files = split(line, ": ");
        const std::string name = split(Path(files.at(0)).filename().native(), ".").at(0);
        if (name != "virtio_mmio" && name != "virtio_blk" && name != "erofs")
            continue;
        std::copy_if(files.rbegin(), files.rend(), std::back_inserter(ordered),
                     [&](const std::string& file) { return !contains(ordered, file); });
    }
    return ordered;
}

Status writeModuleArchive(const Path& moduleFolder, const Path& destination)
{
    const std::unique_ptr<archive, decltype(&archive_write_free)> cpio(archive_write_new(),
                                                                       archive_write_free);
    archive_write_set_format_cpio_newc(cpio.get());
    bool written = archive_write_open_filename(cpio.get(), destination.c_str()) == ARCHIVE_OK;
    int position = 0;
    for (const std::string& module : TRY(bootModules(moduleFolder))) {
        const std::string content = TRY(readFile(moduleFolder / module));
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        const std::string name = fmt::format("module-{:02}-{}", position++, Path(module).filename().native());
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), S_IFREG | 0400);
        archive_entry_set_nlink(entry.get(), 1);
        archive_entry_set_size(entry.get(), std::ssize(content));
        written = written && archive_write_header(cpio.get(), entry.get()) == ARCHIVE_OK &&
                  archive_write_data(cpio.get(), content.data(), content.size()) == std::ssize(content);
    }
    if (!written || archive_write_close(cpio.get()) != ARCHIVE_OK)
        return fail("cannot write the boot modules");
    return {};
}

Status extractKernel(const Path& root)
{
    const Path modules = root / "usr/lib/modules";
    const std::vector<std::string> versions = TRY(listFolder(modules));
    if (versions.size() != 1)
        return refuse("the image must hold one kernel, not {}", versions.size());
    const Path kernel = root / "boot" / ("vmlinuz-" + versions.front());
    TRY(writeFile(inside::attachment(image_part::kernel), TRY(readFile(kernel, 256 * mib))));
    TRY(removeTree(kernel));
    return writeModuleArchive(modules / versions.front(), inside::attachment(image_part::modules));
}

} // namespace

Failure imageTooLarge()
{
    return refuse("it is larger than the limit of {} once unpacked", sizeInWords(worker::largestFile));
}

Status unpackStream(int tarStream, const Path& folder)
{
    TRY(makeFolders(folder, 0755));
    TRY(checked(chdir(folder.c_str()), "enter the folder to unpack in"));
    ArchiveReader reader = TRY(ArchiveReader::open(tarStream));
    constexpr int options = ARCHIVE_EXTRACT_PERM | ARCHIVE_EXTRACT_TIME | ARCHIVE_EXTRACT_SECURE_NODOTDOT |
                            ARCHIVE_EXTRACT_SECURE_NOABSOLUTEPATHS | ARCHIVE_EXTRACT_SECURE_SYMLINKS;
    int64_t room = worker::largestFile;
    while (archive_entry* entry = TRY(reader.next())) {
        room -= std::max<int64_t>(archive_entry_size(entry), 0);
        if (room < 0)
            return imageTooLarge();
        const mode_t type = archive_entry_filetype(entry);
        if (type == AE_IFCHR || type == AE_IFBLK || type == AE_IFIFO)
            continue;
        archive_entry_set_perm(entry, archive_entry_perm(entry) | (type == AE_IFDIR ? S_IRWXU : S_IRUSR));
        if (archive_read_extract(reader.get(), entry, options) != ARCHIVE_OK)
            return reader.lastError();
    }
    // The writer pads the stream, and fails if nobody reads that.
    while (!TRY(readSome(tarStream, 64 * kib)).empty()) {
    }
    return checked(chdir("/"), "leave the folder");
}

Result<ImageDescription> assembleImage(int tarStream, const Path& workFolder)
{
    const Path folder = workFolder / "root";
    TRY(unpackStream(tarStream, folder).during("the root filesystem"));
    const GuestRoot root = TRY(GuestRoot::prepare(folder));
    // They name the mirror, perhaps with its password, and an image may be handed on.
    for (const char* sources : {"etc/apt/sources.list", "etc/apt/sources.list.d"})
        TRY(removeTree(folder / sources));
    TRY(extractKernel(folder));
    TRY(writeErofs(folder, inside::attachment(image_part::root)));
    return root.describe({});
}

} // namespace mayfly
