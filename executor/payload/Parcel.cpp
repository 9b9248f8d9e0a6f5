#include "payload/Parcel.h"

#include "base/MemoryFile.h"
#include "payload/SafePath.h"

#include <sys/stat.h>

#include <map>

namespace mayfly {
namespace {

/// Lists everything before it copies anything, so that too much is refused at once.
class Collector {
public:
    explicit Collector(std::vector<std::string> leftOut)
        : m_leftOut(std::move(leftOut))
    {
    }

    Status addNamed(const Path& source)
    {
        struct stat status {};
        if (stat(source.c_str(), &status) < 0)
            return failErrno("cannot read {}", source.native());
        Path absolute = std::filesystem::absolute(source).lexically_normal();
        if (!absolute.has_filename())
            absolute = absolute.parent_path();
        const std::string name = absolute.filename();
        if (name.empty())
            return refuse("the root folder cannot be a tool or an input");
        if (const auto [earlier, isNew] = m_sourceByName.emplace(name, absolute); !isNew) {
            if (earlier->second == absolute)
                return {};
            return refuse("{} and {} would both be /workspace/input/{}", earlier->second.native(),
                          absolute.native(), name)
                .withCure("Rename one, or give the folder that holds it.");
        }
        if (S_ISFIFO(status.st_mode)) // as from <(command)
            status.st_mode = S_IFREG;
        return add(source, name, status);
    }

    Status addAs(const std::string& name, const Path& source)
    {
        struct stat status {};
        TRY(checked(stat(source.c_str(), &status), "read " + source.native()));
        m_sourceByName.emplace(name, "the script");
        return add(source, name, status);
    }

    Result<Parcel> copy() &&
    {
        Parcel parcel{.entries = std::move(m_entries)};
        parcel.content = TRY(makeMemoryFile("mayfly-parcel"));
        m_budget = {};
        int64_t offset = 0;
        for (size_t index = 0; index < parcel.entries.size(); ++index) {
            ParcelEntry& entry = parcel.entries[index];
            entry.offset = offset;
            entry.size = TRY(append(m_sources[index], entry.kind, parcel.content.get()));
            offset += entry.size;
        }
        TRY(sealContent(parcel.content.get()));
        return parcel;
    }

private:
    Status add(const Path& source, const std::string& path, const struct stat& status)
    {
        TRY(confinedPath(path).during(source.native()));
        const bool isFile = S_ISREG(status.st_mode);
        const bool isFolder = S_ISDIR(status.st_mode);
        if (!isFile && !isFolder && !S_ISLNK(status.st_mode))
            return refuse("{} is a device, a socket or a pipe, not a file", source.native());
        TRY(m_budget.spend(1, isFile ? status.st_size : 0).during(source.native()));

        const EntryKind kind = isFile ? EntryKind::File : isFolder ? EntryKind::Folder : EntryKind::Link;
        m_entries.push_back({path, kind, isFile && (status.st_mode & S_IXUSR) != 0, status.st_mtime});
        m_sources.push_back(source);
        return isFolder ? addChildren(source, path) : Status();
    }

    Status addChildren(const Path& folder, const Path& path)
    {
        for (const std::string& name : TRY(listFolder(folder))) {
            if (contains(m_leftOut, name))
                continue;
            struct stat status {};
            TRY(checked(lstat((folder / name).c_str(), &status), "read " + (folder / name).native()));
            TRY(add(folder / name, path / name, status));
        }
        return {};
    }

    Result<int64_t> append(const Path& source, EntryKind kind, int content)
    {
        if (kind != EntryKind::File) {
            const std::string target = kind == EntryKind::Link ? linkTarget(source) : "";
            TRY(writeAll(content, target));
            return std::ssize(target);
        }
        const Fd file = TRY(openFile(source));
        for (int64_t size = 0;;) {
            const std::string chunk = TRY(readSome(file.get(), 64 * kib).during(source.native()));
            if (chunk.empty())
                return size;
            TRY(m_budget.spend(0, std::ssize(chunk)).during(source.native()));
            TRY(writeAll(content, chunk));
            size += std::ssize(chunk);
        }
    }

    std::vector<std::string> m_leftOut;
    PayloadBudget m_budget;
    std::map<std::string, Path> m_sourceByName;
    std::vector<ParcelEntry> m_entries;
    std::vector<Path> m_sources;
};

} // namespace

Status PayloadBudget::spend(int64_t entries, int64_t bytes)
{
    if (bytes < 0 || bytes > mostBytes - m_bytes)
        return refuse("the tool and its inputs come to more than the limit of {}", sizeInWords(mostBytes));
    if (entries > mostEntries - m_entries)
        return refuse("the tool and its inputs come to more than the limit of {} files and folders",
                      mostEntries);
    m_bytes += bytes;
    m_entries += entries;
    return {};
}

Result<Parcel> Parcel::collect(const Path& tool, const std::vector<Path>& inputs)
{
    std::vector<Path> all{tool};
    all.insert(all.end(), inputs.begin(), inputs.end());
    return of({}, all);
}

Result<Parcel> Parcel::ofScript(const std::string& name, std::string_view text,
                                const std::vector<Path>& inputs)
{
    const Fd script = TRY(makeMemoryFile("mayfly-script"));
    TRY(writeAll(script.get(), text));
    return of({{name, pathOfFd(script.get())}}, inputs);
}

Result<Parcel> Parcel::of(const std::vector<NamedFile>& files, const std::vector<Path>& inputs,
                          const std::vector<std::string>& leftOut)
{
    Collector collector(leftOut);
    for (const NamedFile& file : files)
        TRY(collector.addAs(file.name, file.source));
    for (const Path& input : inputs)
        TRY(collector.addNamed(input));
    return std::move(collector).copy();
}

} // namespace mayfly
