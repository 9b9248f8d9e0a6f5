#include "worker/PayloadAssembly.h"

#include "worker/EntryPoint.h"
#include "worker/Script.h"
#include "worker/ToolArchive.h"
#include "worker/Tree.h"

#include <sys/stat.h>

namespace mayfly {
namespace {

bool isRealFolder(const Path& path)
{
    return std::filesystem::is_directory(std::filesystem::symlink_status(path));
}

Status place(const ParcelEntry& entry, int parcel, const Tree& tree)
{
    if (entry.kind == EntryKind::Folder)
        return tree.addFolder(entry.path);
    // Wherever a link in the user's own folder leads, it is only followed inside the guest.
    if (entry.kind == EntryKind::Link)
        return tree.addLink(entry.path, TRY(readAt(parcel, entry.offset, entry.size)));
    const FileRange content{parcel, entry.offset, entry.size};
    return tree.addFile(entry.path, entry.executable, entry.modified,
                        [&](int file) { return content.copyTo(file); });
}

/// Replaces the archive with a folder: its one top folder if it has one, else one named after it.
Result<Path> replaceWithContents(const Path& archive, const worker::PackPayload& job, const Path& scratch,
                                 PayloadBudget& budget)
{
    TRY(unpackArchive(archive, scratch, job.archivePassword, budget));
    TRY(removeTree(archive));
    std::vector<std::string> top = TRY(listFolder(scratch));
    std::erase_if(top, isDesktopLitter);
    const bool hasOneTopFolder = top.size() == 1 && isRealFolder(scratch / top.front());

    Path folder = archive.parent_path() / (hasOneTopFolder ? top.front() : archiveStem(archive));
    if (isPresent(folder))
        return refuse("it unpacks as {}, and an input has that name", folder.filename().native())
            .withCure("Rename the input.");
    std::filesystem::rename(hasOneTopFolder ? scratch / top.front() : scratch, folder);
    return folder;
}

Result<Path> chooseEntry(const Path& tool, const std::optional<std::string>& chosen)
{
    if (isRealFolder(tool))
        return tool / TRY(chosen ? checkEntryPoint(tool, *chosen) : findEntryPoint(tool));
    if (chosen && *chosen != tool.filename())
        return refuse("it is a single file, and --entry is for a folder or an archive");
    return tool;
}

Result<int64_t> normaliseScripts(const Path& tool)
{
    if (!isRealFolder(tool))
        return TRY(normaliseScript(tool)) ? 1 : 0;
    int64_t changed = 0;
    for (const std::string& file : filesBelow(tool))
        changed += TRY(normaliseScript(tool / file)) ? 1 : 0;
    return changed;
}

Result<worker::PackedPayload> prepareTool(Path tool, const worker::PackPayload& job, const Path& scratch,
                                          PayloadBudget& budget)
{
    if (!isRealFolder(tool) && looksLikeArchive(tool))
        tool = TRY(replaceWithContents(tool, job, scratch, budget));
    const Path entry = TRY(chooseEntry(tool, job.entry));

    worker::PackedPayload packed;
    packed.launch =
        TRY(entry == tool ? launchFor(entry) : launchFor(entry).during(entry.filename().native()));
    packed.launch.entry = entry.lexically_relative(tool.parent_path());
    packed.scriptsNormalised = TRY(normaliseScripts(tool));
    // Downloads and zips lose the executable bit.
    if (packed.launch.interpreter == Interpreter::None)
        TRY(checked(chmod(entry.c_str(), 0755), "make it executable"));
    return packed;
}

} // namespace

Result<worker::PackedPayload> assemblePayload(const worker::PackPayload& job, int parcel,
                                              const Path& workFolder)
{
    const Path input = workFolder / "input";
    const Tree tree = TRY(Tree::create(input));
    for (const ParcelEntry& entry : job.entries)
        TRY(place(entry, parcel, tree).during(entry.path));
    if (!job.hasTool)
        return worker::PackedPayload();

    // An archive's own size does not count against what it unpacks to.
    PayloadBudget budget;
    for (const ParcelEntry& entry : std::span(job.entries).subspan(1))
        TRY(budget.spend(1, entry.kind == EntryKind::File ? entry.size : 0));
    const std::string& name = job.entries.front().path;
    return prepareTool(input / name, job, workFolder / "unpacked", budget).during("cannot run " + name);
}

} // namespace mayfly
