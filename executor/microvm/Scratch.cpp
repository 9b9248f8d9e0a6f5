#include "microvm/Scratch.h"

#include "base/Process.h"
#include "base/Programs.h"

namespace mayfly {
namespace {

constexpr int64_t inodeBytes = 256;

/// mke2fs rounds each block group's share down, and the guest's own folders and the decoys take a few.
int64_t inodesFor(const Limits& limits)
{
    const int64_t groups = (limits.diskMib + limits.inodes / 4096) / 120 + 1;
    return limits.inodes + 48 + 16 * groups;
}

} // namespace

int64_t scratchBytesFor(const Limits& limits)
{
    // The kernel keeps back 2%, up to 16 MiB. mke2fs drops a last block group that is too small for its
    // tables.
    const int64_t reserveMib = std::min<int64_t>(limits.diskMib / 40, 20) + limits.diskMib / 1000 + 12;
    return (limits.diskMib + reserveMib + inodesFor(limits) * inodeBytes / mib * 21 / 20) * mib;
}

Status formatScratch(int memoryFile, const Limits& limits)
{
    Command command{.descriptors = {-1, -1, -1, memoryFile}};
    command.program = TRY(systemProgram("mke2fs", "e2fsprogs"));
    // No journal and no spare superblocks: nothing ever mounts it twice.
    const std::string features = "none,extent,filetype,dir_index,dir_nlink,ext_attr,flex_bg,sparse_super2,"
                                 "large_file,huge_file,uninit_bg";
    command.arguments = {"-qF",
                         "-b4096",
                         "-m0",
                         fmt::format("-I{}", inodeBytes),
                         fmt::format("-N{}", inodesFor(limits)),
                         "-O" + features,
                         "-Enum_backup_sb=0,root_owner=0:0",
                         pathOfFd(3)};
    return runToEnd(std::move(command), 30s);
}

} // namespace mayfly
