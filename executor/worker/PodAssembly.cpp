#include "worker/PodAssembly.h"

#include "base/Process.h"
#include "base/Programs.h"
#include "jail/Inside.h"
#include "runner/RunnerProtocol.h"

namespace mayfly {
namespace {

Status addRunner(const worker::ExportLayer& job, const Path& root)
{
    const Path program = root / Path(runner::programFile).relative_path();
    TRY(removeTree(program.parent_path()));
    TRY(makeFolders(program.parent_path(), 0755));
    TRY(writeFile(program, TRY(readFile(inside::attachment(job.runnerAttachment), 64 * mib)), 0755));
    return writeFile(root / Path(runner::settingsFile).relative_path(), job.runnerSettings);
}

/// A VM's init names whichever user the policy has. A Pod's root is read-only, so only the usual one has a
/// name.
Status nameUsualUser(const Path& root)
{
    for (const auto& [list, line] : {std::pair{"etc/passwd", "tool:x:1000:1000::/home/tool:/bin/bash\n"},
                                     {"etc/group", "tool:x:1000:\n"}})
        TRY(writeAll(TRY(openFile(root / list, O_WRONLY | O_APPEND)).get(), line));
    return {};
}

} // namespace

Status writePodDrive(const Path& folder, const Path& destination)
{
    std::vector<Path> tops;
    for (const std::string& name : TRY(listFolder(folder)))
        tops.push_back(folder / name);
    const Parcel parcel = TRY(Parcel::of({}, tops));
    const std::string list = wire::encode(parcel.entries);
    const Fd drive = TRY(openFile(destination, O_WRONLY));
    TRY(writeAll(drive.get(), fmt::format("{:0{}}{}", list.size(), runner::sizeDigits, list)));
    return TRY(FileRange::whole(parcel.content.get())).copyTo(drive.get());
}

Status exportLayer(const worker::ExportLayer& job, const Path& workFolder)
{
    const Path root = workFolder / "root";
    TRY(runToEnd({TRY(systemProgram("fsck.erofs", "erofs-utils")),
                  {"--extract=" + root.native(), "--preserve-perms", inside::attachment(image_part::root)}},
                 10min));
    TRY(addRunner(job, root));
    TRY(nameUsualUser(root));
    return runToEnd({TRY(systemProgram("tar", "tar")),
                     {"--create", "--sort=name", "--owner=0", "--group=0", "--numeric-owner", "--file",
                      inside::attachment(job.layerAttachment), "--directory", root, "."}},
                    10min);
}

} // namespace mayfly
