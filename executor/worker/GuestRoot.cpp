#include "worker/GuestRoot.h"

#include "image/Stanzas.h"
#include "payload/Launch.h"

#include <linux/openat2.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace mayfly {
namespace {

/// The guest init copies the lists of users and groups into a small tmpfs.
constexpr int64_t largestAccountList = 256 * kib;
constexpr int64_t largestPackageList = 64 * mib;

mode_t modeOfOpen(const Result<Fd>& file)
{
    struct stat status {};
    return file && fstat(file->get(), &status) == 0 ? status.st_mode : 0;
}

/// Root will own every file, so its bits decide nothing in the guest, and we must be able to read them all.
Status normaliseModes(const Path& path)
{
    struct stat status {};
    TRY(checked(lstat(path.c_str(), &status), "examine " + path.native()));
    if (S_ISLNK(status.st_mode))
        return {};
    const bool isFolder = S_ISDIR(status.st_mode);
    const mode_t mode = (status.st_mode & (S_ISVTX | ACCESSPERMS)) | (isFolder ? S_IRWXU : S_IRUSR);
    TRY(checked(chmod(path.c_str(), mode), "set the mode of " + path.native()));
    if (isFolder) {
        for (const std::string& name : TRY(listFolder(path)))
            TRY(normaliseModes(path / name));
    }
    return {};
}

OperatingSystem systemIn(std::string_view osRelease)
{
    std::map<std::string, std::string> values;
    for (const std::string& line : split(osRelease, "\r\n")) {
        if (const std::vector<std::string> words = split(line, "=\"'"); words.size() == 2)
            values[words[0]] = words[1];
    }
    return {values["ID"], values["VERSION_ID"], values["VERSION_CODENAME"]};
}

void notePackage(ImageDescription& description, const std::string& name, const std::string& version,
                 PackageDetail detail)
{
    if (name.empty() || version.empty())
        return;
    // dpkg may add the source's version.
    detail.source = detail.source.substr(0, detail.source.find(' '));
    description.packages[name] = version;
    description.packageDetails[name] = std::move(detail);
}

} // namespace

Result<GuestRoot> GuestRoot::prepare(const Path& folder)
{
    TRY(normaliseModes(folder));
    GuestRoot root;
    root.m_root = TRY(openFile(folder, O_PATH | O_DIRECTORY));
    for (const char* mountPoint : {"/", "/dev", "/etc", "/home", "/home/tool", "/proc", "/run", "/sys",
                                   "/tmp", "/var", "/var/tmp", "/workspace"})
        TRY(root.makeFolder(mountPoint));
    // This also hides what they say about the machine that built the image.
    for (const char* file : {"/etc/hostname", "/etc/hosts", "/etc/resolv.conf"})
        TRY(root.replace(file, ""));
    for (const char* file : {"/etc/passwd", "/etc/group"}) {
        const std::string accounts(trimmed(TRY(root.contentOf(file, largestAccountList))));
        TRY(root.replace(file, accounts.empty() ? "" : accounts + "\n"));
    }
    return root;
}

Result<ImageDescription> GuestRoot::describe(std::string_view searchPath) const
{
    ImageDescription description{.interpreters = {}};
    description.system =
        systemIn(TRY(contentOf("/usr/lib/os-release", mib)) + "\n" + TRY(contentOf("/etc/os-release", mib)));
    TRY(listPackages(description));
    const auto folders = split(fmt::format("{}:/usr/local/bin:/usr/bin:/bin", searchPath), ":");
    for (const Interpreter interpreter :
         {Interpreter::Python, Interpreter::Node, Interpreter::Bash, Interpreter::PosixShell}) {
        for (const Path folder : folders) {
            if (folder.is_absolute() && isProgram(folder / nameOf(interpreter)))
                description.interpreters.emplace(nameOf(interpreter), folder / nameOf(interpreter));
        }
    }
    return description;
}

Status GuestRoot::listPackages(ImageDescription& description) const
{
    // Distroless images have a file for each package, without a Status.
    std::vector<Path> lists{"/var/lib/dpkg/status"};
    const Path folder = "/var/lib/dpkg/status.d";
    if (const auto opened = open(folder, O_PATH | O_DIRECTORY)) {
        for (const std::string& name : TRY(listFolder(pathOfFd(opened->get()))))
            lists.push_back(folder / name);
    }
    for (const Path& list : lists) {
        for (Stanza& package : readStanzas(TRY(contentOf(list, largestPackageList)))) {
            if (!package["Status"].ends_with("config-files") && !package["Status"].ends_with("not-installed"))
                notePackage(description, package["Package"], package["Version"],
                            {package["Architecture"], package["Source"]});
        }
    }
    if (!description.packages.empty())
        return {};
    for (Stanza& package : readStanzas(TRY(contentOf("/lib/apk/db/installed", largestPackageList)))) {
        description.packageType = PackageType::Apk;
        notePackage(description, package["P"], package["V"], {package["A"], package["o"]});
    }
    return {};
}

Result<Fd> GuestRoot::open(const Path& path, int flags) const
{
    open_how how{.flags = static_cast<uint64_t>(flags | O_CLOEXEC), .resolve = RESOLVE_IN_ROOT};
    long opened = -1;
    // The kernel gives up on a ".." if anything on the host was renamed or mounted meanwhile.
    while ((opened = syscall(SYS_openat2, m_root.get(), path.c_str(), &how, sizeof how)) < 0 &&
           errno == EAGAIN) {
    }
    return ownFd(opened, "open " + path.native());
}

Result<std::string> GuestRoot::contentOf(const Path& path, int64_t most) const
{
    const auto file = open(path, O_PATH);
    if (!S_ISREG(modeOfOpen(file)))
        return std::string();
    if (TRY(sizeOf(file->get())) > most)
        return refuse("its {} is larger than the limit of {}", path.native(), sizeInWords(most));
    return readFile(pathOfFd(file->get()), most);
}

Result<Fd> GuestRoot::vacate(const Path& path) const
{
    Fd parent = TRY(open(path.parent_path(), O_PATH | O_DIRECTORY));
    TRY(removeTree(pathOfFd(parent.get()) / path.filename()));
    return parent;
}

Status GuestRoot::makeFolder(const Path& path) const
{
    if (!open(path, O_PATH | O_DIRECTORY))
        TRY(checked(mkdirat(TRY(vacate(path)).get(), path.filename().c_str(), 0755),
                    "make " + path.native()));
    const Fd folder = TRY(open(path, O_RDONLY | O_DIRECTORY));
    return checked(fchmod(folder.get(), 0755), "set the mode of " + path.native());
}

Status GuestRoot::replace(const Path& path, std::string_view content) const
{
    const Fd parent = TRY(vacate(path));
    return writeFile(pathOfFd(parent.get()) / path.filename(), content);
}

bool GuestRoot::isProgram(const Path& path) const
{
    const mode_t mode = modeOfOpen(open(path, O_PATH));
    return S_ISREG(mode) && (mode & S_IXOTH) != 0;
}

} // namespace mayfly
