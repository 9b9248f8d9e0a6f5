#include "fuzz/Invariants.h"

#include "fuzz/ScratchFolder.h"
#include "payload/SafePath.h"
#include "worker/Tree.h"

#include <set>

namespace mayfly::fuzz {
namespace {

namespace fs = std::filesystem;

/// By the standard library's reckoning, and up to the first NUL, as the kernel reads a path.
bool leadsOut(const Path& path)
{
    const Path normal = Path(path.c_str()).lexically_normal();
    return normal.is_absolute() || (!normal.empty() && *normal.begin() == "..");
}

/// Turns bytes into paths of few names, so that entries meet each other. Even a Tree that checked nothing
/// would stay in the scratch folder: an absolute path begins there, and the climbs are fewer than its depth.
class Script {
public:
    static constexpr int mostClimbs = 6;

    Script(std::string_view bytes, Path outside)
        : m_bytes(bytes.substr(0, 64))
        , m_outside(std::move(outside))
    {
    }

    [[nodiscard]] bool ended() const { return m_bytes.empty(); }

    size_t choose(size_t choices)
    {
        if (ended())
            return 0;
        const auto byte = static_cast<unsigned char>(m_bytes.front());
        m_bytes.remove_prefix(1);
        return byte % choices;
    }

    std::string path()
    {
        constexpr std::array names{"a", "b", "..", "a", "b", "..", ".", "outside", "secret"};
        std::vector<std::string> parts;
        const size_t shape = choose(16);
        if (shape >= 14)
            parts.push_back(m_outside);
        for (size_t left = shape % 3 + 1; left > 0; --left) {
            const std::string name = names.at(choose(names.size()));
            parts.push_back(name == ".." && ++m_climbs > mostClimbs ? "." : name);
        }
        return join(parts, "/");
    }

private:
    std::string_view m_bytes;
    Path m_outside;
    int m_climbs = 0;
};

/// Gives true if it made a link that was not checked, as the worker does for a user's own folder.
bool addEntry(Script& script, const Tree& tree)
{
    enum Kind : size_t { File, Folder, HardLink, CheckedLink, UncheckedLink, Kinds };
    const size_t kind = script.choose(Kinds);
    const std::string path = script.path();
    if (kind == File) {
        std::ignore = tree.addFile(path, false, 0, [](int file) { return writeAll(file, "hostile"); });
    } else if (kind == Folder) {
        std::ignore = tree.addFolder(path);
    } else if (kind == HardLink) {
        std::ignore = tree.addHardLink(path, script.path());
    } else {
        const std::string target = script.path();
        if (kind == UncheckedLink || checkLinkTarget(confinedPath(path).value_or(""), target))
            return tree.addLink(path, target) && kind == UncheckedLink;
    }
    return false;
}

std::set<std::string> surroundingsOf(const Path& root, const Path& scratch)
{
    std::set<std::string> seen;
    for (fs::recursive_directory_iterator entry(scratch); entry != fs::end(entry); ++entry) {
        if (entry->path() == root)
            entry.disable_recursion_pending();
        else if (entry->is_symlink() || !entry->is_regular_file())
            seen.insert(entry->path());
        else
            seen.insert(fmt::format("{} {} {}", entry->path().native(), entry->hard_link_count(),
                                    readFile(entry->path()).value_or("")));
    }
    return seen;
}

Status checkLinksStayIn(const Path& root)
{
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
        std::error_code leadsNowhere;
        const Path destination = fs::canonical(entry.path(), leadsNowhere);
        if (!leadsNowhere && leadsOut(destination.lexically_relative(root)))
            return fail("the link {} leads to {}", entry.path().native(), destination.native());
    }
    return {};
}

} // namespace

Status pathInvariants(std::string_view input)
{
    const std::string path(input.substr(0, input.find('\n')));
    const std::string target(input.substr(std::min(path.size() + 1, input.size())));

    const auto confined = confinedPath(path);
    if (!confined)
        return confined.error().refusal ? Status() : fail("a bad path is not reported as a refusal");
    if (leadsOut(path) || contains(*confined, '\0'))
        return fail("the path {} is accepted", printable(path));
    if ((Path("root") / *confined / "").lexically_normal() != (Path("root") / path / "").lexically_normal())
        return fail("the path {} has become another", printable(path));
    if (confinedPath(*confined).value_or("/") != *confined)
        return fail("the plain form of {} is not plain", printable(path));
    if (checkLinkTarget(*confined, target) && leadsOut(Path(*confined).parent_path() / target))
        return fail("a link from {} to {} is accepted", printable(path), printable(target));
    return {};
}

Status treeInvariants(std::string_view input)
{
    const ScratchFolder scratch;
    Path deep = scratch.path();
    for (int level = 0; level < Script::mostClimbs; ++level)
        deep /= "deep";
    const Path root = deep / "root";
    TRY(makeFolders(deep / "outside"));
    TRY(writeFile(deep / "outside/secret", "untouched"));
    const Tree tree = TRY(Tree::create(root));
    const auto before = surroundingsOf(root, scratch.path());

    bool hasUncheckedLinks = false;
    for (Script script(input, deep / "outside"); !script.ended();)
        hasUncheckedLinks |= addEntry(script, tree);

    if (surroundingsOf(root, scratch.path()) != before)
        return fail("something outside the tree has changed");
    return hasUncheckedLinks ? Status() : checkLinksStayIn(root);
}

} // namespace mayfly::fuzz
