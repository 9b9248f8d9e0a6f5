#include "worker/ImageAssembly.h"

#include "base/ProcFs.h"
#include "image/Image.h"
#include "jail/Inside.h"
#include "worker/ArchiveReader.h"
#include "worker/Erofs.h"

#include <sys/stat.h>
#include <unistd.h>

namespace mayfly {
namespace {

Status unpackRoot(int tarStream, const Path& root)
{
    TRY(makeFolders(root, 0755));
    TRY(checked(chdir(root.c_str()), "enter the image's root"));
    ArchiveReader reader = TRY(ArchiveReader::open(tarStream));
    constexpr int options = ARCHIVE_EXTRACT_PERM | ARCHIVE_EXTRACT_TIME | ARCHIVE_EXTRACT_SECURE_NODOTDOT |
                            ARCHIVE_EXTRACT_SECURE_NOABSOLUTEPATHS | ARCHIVE_EXTRACT_SECURE_SYMLINKS;
    while (archive_entry* entry = TRY(reader.next())) {
        if (archive_entry_filetype(entry) == AE_IFCHR || archive_entry_filetype(entry) == AE_IFBLK)
            continue;
        // Root will own every file, so its bits decide nothing in the guest, and we must be able to read them
        // all.
        archive_entry_set_perm(entry, (archive_entry_perm(entry) | S_IRUSR) &
                                          ~static_cast<mode_t>(S_ISUID | S_ISGID));
        if (archive_read_extract(reader.get(), entry, options) < ARCHIVE_WARN)
            return reader.lastError();
    }
    // The writer pads the stream, and fails if nobody reads that.
    while (!TRY(readSome(tarStream, 64 * kib)).empty()) {
    }
    return {};
}

/// The guest init mounts over these. It also hides what the files say about the machine that built the image.
Status makeMountPoints(const Path& root)
{
    for (const char* folder : {"workspace", "home/tool"})
        TRY(makeFolders(root / folder, 0755));
    for (const char* file : {"etc/hostname", "etc/hosts", "etc/resolv.conf"}) {
        TRY(removeTree(root / file));
        TRY(writeFile(root / file, ""));
    }
    return {};
}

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

Result<worker::AssembleImage::Reply> installedPackages(const Path& root)
{
    worker::AssembleImage::Reply versions;
    std::string package;
    for (const std::string& line : split(TRY(readFile(root / "var/lib/dpkg/status")), "\n")) {
        if (line.starts_with("Package:"))
            package = procfs::field(line, "Package");
        else if (line.starts_with("Version:"))
            versions[package] = procfs::field(line, "Version");
    }
    return versions;
}

} // namespace

Result<worker::AssembleImage::Reply> assembleImage(int tarStream, const Path& workFolder)
{
    const Path root = std::filesystem::canonical(workFolder) / "root";
    TRY(unpackRoot(tarStream, root).during("cannot unpack the root filesystem"));
    TRY(makeMountPoints(root));
    TRY(extractKernel(root));
    TRY(writeErofs(root, inside::attachment(image_part::root)));
    return installedPackages(root);
}

} // namespace mayfly
