#pragma once

#include "base/Files.h"

#include <array>

namespace mayfly {

/// The tool and its inputs together, and again once an archive is unpacked, must fit these.
class PayloadBudget {
public:
    static constexpr int64_t mostBytes = gib;
    static constexpr int64_t mostEntries = 100'000;

    Status spend(int64_t entries, int64_t bytes);

private:
    int64_t m_entries = 0;
    int64_t m_bytes = 0;
};

enum class EntryKind { File, Folder, Link };

constexpr auto namesOf(EntryKind)
{
    return std::to_array<std::string_view>({"file", "folder", "link"});
}

struct ParcelEntry {
    /// Below /workspace/input.
    std::string path;
    EntryKind kind{};
    bool executable = false;
    int64_t modified = 0;
    /// Where a file's bytes, or a link's target, are in the parcel's content.
    int64_t offset = 0;
    int64_t size = 0;
    MAYFLY_FIELDS(path, kind, executable, modified, offset, size)
};

/// A file or folder, and the name that it is to have in /workspace/input.
struct NamedFile {
    std::string name;
    Path source;
};

/// A sealed copy of a tool and its inputs, so that what is hashed is what runs. The first entry is the tool,
/// unless that is a layer.
struct Parcel {
    std::vector<ParcelEntry> entries;
    Fd content;

    /// Follows a link that is named here, and never one inside a folder.
    static Result<Parcel> collect(const Path& tool, const std::vector<Path>& inputs);
    /// For a tool that is in no file.
    static Result<Parcel> ofScript(const std::string& name, std::string_view text,
                                   const std::vector<Path>& inputs);
    /// `files` and then `inputs`, without whatever inside them has one of the names `leftOut`.
    static Result<Parcel> of(const std::vector<NamedFile>& files, const std::vector<Path>& inputs,
                             const std::vector<std::string>& leftOut = {});
};

} // namespace mayfly
