#include "guest/Workspace.h"

#include "base/Sha256.h"
#include "guest/Decoys.h"
#include "guest/Mounts.h"

#include <sys/statvfs.h>
#include <unistd.h>

namespace mayfly::guest {
namespace {

const Path backstage = "/workspace/.init";

Status makeOwnedFolder(const Path& folder, const Confinement& owner)
{
    TRY(makeFolders(folder, 0755));
    return checked(chown(folder.c_str(), static_cast<uid_t>(owner.uid), static_cast<gid_t>(owner.gid)),
                   "hand over " + folder.native());
}

/// A filesystem comes in steps of block groups. Ballast takes up what it has beyond the quota.
Status trimToQuota(const Confinement& quota)
{
    const Fd ballast = TRY(openFile(backstage / "ballast", O_WRONLY | O_CREAT));
    for (int64_t spare = TRY(freeSpace()).inodes - quota.inodes; spare > 0; --spare)
        TRY(openFile(backstage / std::to_string(spare), O_WRONLY | O_CREAT));
    // The blocks that the tool's largest files and folders spend on their own indexes.
    const int64_t allowance = std::min(quota.diskBytes / 1024, mib);
    const int64_t spare = TRY(freeSpace()).bytes - quota.diskBytes - allowance;
    return checked(fallocate(ballast.get(), 0, 0, spare), "trim the scratch drive");
}

/// The host has checked its digest, so only what the tool reads is ever read.
Status mountLayer()
{
    TRY(mountFilesystem("erofs", TRY(driveWithSerial(layerSerial)), layerFolder, MS_RDONLY | noPrivileges));
    // Both `require` and `import` look in every folder above a script's own.
    const Path modules = Path(layerFolder) / "node_modules";
    if (!isPresent(modules))
        return {};
    return checked(symlink(modules.c_str(), (workspace / "node_modules").c_str()),
                   "link the layer's modules");
}

} // namespace

Result<std::string> hashPayload(int drive, int64_t bytes)
{
    return sha256Hex(FileRange{drive, 0, bytes});
}

Status mountPayload(const Path& drive)
{
    return mountFilesystem("erofs", drive, workspace / "input", MS_RDONLY | noPrivileges);
}

Status unmountPayload()
{
    return checked(umount((workspace / "input").c_str()), "unmount the payload");
}

Status mountWorkspace(const Confinement& confinement, const std::vector<Decoy>& decoys, bool withLayer)
{
    TRY(mountFilesystem("ext4", TRY(driveWithSerial(scratchSerial)), workspace, noPrivileges,
                        "nobarrier,noinit_itable,no_prefetch_block_bitmaps"));
    rmdir((workspace / "lost+found").c_str());
    TRY(makeFolders(backstage, 0700));
    for (const Path& folder : {workspace / "work", workspace / "output", backstage / "home"})
        TRY(makeOwnedFolder(folder, confinement));
    TRY(bindMount(backstage / "home", "/home/tool"));
    for (const auto& [name, place] :
         {std::pair{"tmp", "/tmp"}, {"var-tmp", "/var/tmp"}, {"shm", "/dev/shm"}}) {
        TRY(makeFolders(backstage / name, 01777));
        TRY(bindMount(backstage / name, place));
    }
    TRY(makeFolders(workspace / "input", 0755));
    if (withLayer)
        TRY(mountLayer());
    TRY(plantDecoys(decoys, confinement));
    return trimToQuota(confinement);
}

Result<FreeSpace> freeSpace()
{
    struct statvfs space {};
    TRY(checked(statvfs(workspace.c_str(), &space), "measure the scratch drive"));
    return FreeSpace{static_cast<int64_t>(space.f_bavail * space.f_frsize),
                     static_cast<int64_t>(space.f_favail)};
}

} // namespace mayfly::guest
