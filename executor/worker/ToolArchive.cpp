#include "worker/ToolArchive.h"

#include "payload/SafePath.h"
#include "worker/ArchiveReader.h"
#include "worker/Script.h"
#include "worker/Tree.h"

#include <sys/stat.h>

#include <set>

namespace mayfly {
namespace {

using namespace std::string_view_literals;

constexpr std::array suffixes{".tar.gz"sv, ".tar.bz2"sv, ".tar.xz"sv, ".tar.zst"sv, ".tar"sv,
                              ".tgz"sv,    ".tbz2"sv,    ".txz"sv,    ".zip"sv};

Status unpackFile(ArchiveReader& reader, archive_entry* entry, const Tree& tree, PayloadBudget& budget)
{
    // The declared size refuses a bomb at once. It may be a lie, so the bytes are counted too.
    PayloadBudget trial = budget;
    TRY(trial.spend(0, archive_entry_size(entry)));
    const auto content = [&](int file) {
        return reader.readData([&](std::string_view chunk) -> Status {
            TRY(budget.spend(0, std::ssize(chunk)));
            return writeAll(file, chunk);
        });
    };
    const bool executable = (archive_entry_perm(entry) & S_IXUSR) != 0;
    return tree.addFile(archive_entry_pathname(entry), executable, archive_entry_mtime(entry), content);
}

/// An entry costs one, and so does each folder above it that the archive has not named before.
Status countEntry(archive_entry* entry, std::set<std::string>& folders, PayloadBudget& budget)
{
    const Path path = TRY(confinedPath(archive_entry_pathname(entry)));
    for (Path above = path.parent_path(); !above.empty() && folders.insert(above).second;
         above = above.parent_path())
        TRY(budget.spend(1, 0));
    if (archive_entry_filetype(entry) == AE_IFDIR)
        folders.insert(path);
    return budget.spend(1, 0);
}

Status unpackEntry(ArchiveReader& reader, archive_entry* entry, const Tree& tree, PayloadBudget& budget)
{
    const std::string path = TRY(confinedPath(archive_entry_pathname(entry)));
    if (const char* original = archive_entry_hardlink(entry))
        return tree.addHardLink(path, original);
    switch (archive_entry_filetype(entry)) {
    case AE_IFREG:
        return unpackFile(reader, entry, tree, budget);
    case AE_IFDIR:
        return tree.addFolder(path);
    case AE_IFLNK: {
        const std::string target = archive_entry_symlink(entry) ? archive_entry_symlink(entry) : "";
        TRY(checkLinkTarget(path, target));
        return tree.addLink(path, target);
    }
    default:
        return refuse("it is a device, a socket or a pipe");
    }
}

} // namespace

bool looksLikeArchive(const Path& file)
{
    const std::string head = headOf(file);
    const std::string name = lowerCase(file.filename().native());
    constexpr std::array signatures{"PK\3\4"sv, "\x1f\x8b"sv, "BZh9"sv, "\xfd\x37zXZ"sv,
                                    "\x28\xb5\x2f\xfd"sv};
    constexpr size_t tarSignatureAt = 257;
    return std::ranges::any_of(signatures, [&](auto signature) { return head.starts_with(signature); }) ||
           std::ranges::any_of(suffixes, [&](auto suffix) { return name.ends_with(suffix); }) ||
           (contains(head, '\0') && head.find("ustar", tarSignatureAt) == tarSignatureAt);
}

std::string archiveStem(const Path& file)
{
    const std::string name = file.filename();
    for (const std::string_view suffix : suffixes) {
        if (lowerCase(name).ends_with(suffix) && name.find_first_not_of('.') < name.size() - suffix.size())
            return name.substr(0, name.size() - suffix.size());
    }
    return file.filename();
}

Status unpackArchive(const Path& file, const Path& folder, const std::optional<std::string>& password,
                     PayloadBudget& budget)
{
    const Fd source = TRY(openFile(file));
    // Malware samples are passed around under the password "infected".
    ArchiveReader reader = TRY(ArchiveReader::open(source.get(), {password.value_or("infected")}));
    const Tree tree = TRY(Tree::create(folder));
    std::set<std::string> folders;
    while (archive_entry* entry = TRY(reader.next())) {
        const std::string name = std::string(archive_entry_pathname(entry)).substr(0, 200);
        TRY(countEntry(entry, folders, budget).during("its entry " + name));
        TRY(unpackEntry(reader, entry, tree, budget).during("its entry " + name));
    }
    return {};
}

} // namespace mayfly
