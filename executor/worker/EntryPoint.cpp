#include "worker/EntryPoint.h"

#include "base/Json.h"
#include "payload/SafePath.h"
#include "worker/Script.h"

namespace mayfly {
namespace {

using Names = std::vector<std::string>;

bool isFile(const Path& path)
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

/// With the endings that Node.js tries.
void addIfPresent(const Path& folder, const json::Reader& declared, Names& names)
{
    const std::string path = confinedPath(declared.text().value_or("")).value_or("");
    for (const std::string& candidate : {path, path + ".js", path + "/index.js"}) {
        if (!path.empty() && isFile(folder / candidate)) {
            if (!contains(names, candidate))
                names.push_back(candidate);
            return;
        }
    }
}

Names declaredByPackage(const Path& folder)
{
    Names names;
    const auto package = json::Reader::parse(readFile(folder / "package.json").value_or(""));
    if (!package)
        return names;
    if (const auto bin = package->find("bin")) {
        for (const auto& [command, path] :
             bin->members().value_or(std::map<std::string, json::Reader>{{"", *bin}}))
            addIfPresent(folder, path, names);
    }
    if (const auto main = package->find("main"); main && names.empty())
        addIfPresent(folder, *main, names);
    return names;
}

bool couldBeTheTool(const Path& file)
{
    const bool isLibrary =
        file.filename() == "__init__.py" || file.extension() == ".so" || file.extension() == ".node";
    return !isLibrary && std::none_of(file.begin(), file.end(), [](const Path& part) {
        return part.native().starts_with('.') || part == "node_modules" || isDesktopLitter(part.native());
    });
}

Names runnableFiles(const Path& folder)
{
    Names names = filesBelow(folder);
    std::erase_if(
        names, [&](const std::string& name) { return !couldBeTheTool(name) || !launchFor(folder / name); });
    return names;
}

template <class Predicate>
Names those(Names names, Predicate wanted)
{
    std::erase_if(names, std::not_fn(wanted));
    return names;
}

std::string listOfCandidates(const Names& names)
{
    return fmt::format("Choose with --entry: {}.", joinFirst(names, 20));
}

} // namespace

Result<std::string> findEntryPoint(const Path& folder)
{
    Names candidates = declaredByPackage(folder);
    if (candidates.empty()) {
        const Names runnable = runnableFiles(folder);
        const Names atTheTop = those(runnable, [](const std::string& name) { return !contains(name, '/'); });
        const Names conventional = those(atTheTop, [](const Path& name) {
            return contains(Names{"__main__", "main", "index", "run"}, name.stem().native());
        });
        // setup.py installs a tool and is not one, so it is only ever offered.
        const bool topDecides = !atTheTop.empty() && atTheTop != Names{"setup.py"};
        candidates = !conventional.empty() ? conventional : topDecides ? atTheTop : runnable;
    }
    if (candidates.empty())
        return refuse("it holds no Python, Node.js or shell script and no Linux executable")
            .withCure("One in node_modules or a hidden folder must be chosen with --entry.");
    if (candidates.size() > 1 || candidates.front() == "setup.py")
        return refuse("it is not evident which file to run").withCure(listOfCandidates(candidates));
    return candidates.front();
}

Result<std::string> checkEntryPoint(const Path& folder, const std::string& chosen)
{
    const std::string path = TRY(confinedPath(chosen).during("the entry " + chosen));
    const std::string prefix = folder.filename().native() + "/";
    for (const std::string& candidate :
         {path, path.starts_with(prefix) ? path.substr(prefix.size()) : path}) {
        if (isFile(folder / candidate))
            return candidate;
    }
    const Names runnable = runnableFiles(folder);
    return refuse("it has no file {}", chosen).withCure(runnable.empty() ? "" : listOfCandidates(runnable));
}

bool isDesktopLitter(std::string_view name)
{
    return name == "__MACOSX" || name == ".DS_Store" || name == "Thumbs.db" || name == "desktop.ini" ||
           name.starts_with("._");
}

std::vector<std::string> filesBelow(const Path& folder)
{
    Names names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (!entry.is_symlink() && entry.is_regular_file())
            names.push_back(entry.path().lexically_relative(folder));
    }
    std::sort(names.begin(), names.end());
    return names;
}

} // namespace mayfly
