#pragma once

#include "base/Files.h"

#include <map>
#include <memory>
#include <mutex>

namespace mayfly {

/// Keeps signed things of one kind: a folder for each, named by its digest, with its parts and its
/// description.
class Shelf {
public:
    struct Kind {
        std::string noun;
        std::string description;
        std::vector<std::string> parts;
        /// Who may have one open.
        std::string users;
        /// For one that is missing or damaged.
        std::string cure;
    };

    /// Puts the parts into an empty folder.
    using Filler = std::function<Status(const Path&)>;

    [[nodiscard]] std::vector<std::string> digests() const;
    [[nodiscard]] int64_t bytesOf(const std::string& digest) const;

    /// Refused while any process has it open. Nobody can open it while the descriptor lasts.
    Result<Fd> holdAlone(const std::string& digest) const;
    Status remove(const std::string& digest, const Fd& heldAlone) const;

protected:
    Shelf(Path folder, Kind kind)
        : m_folder(std::move(folder))
        , m_kind(std::move(kind))
    {
    }

    [[nodiscard]] Path folderOf(const std::string& digest) const;

    /// `verify` checks a description's signature, and gives the digest that it stands for.
    Status readDescription(const std::string& digest,
                           const std::function<Result<std::string>(std::string_view token)>& verify) const;
    Status writeDescription(const std::string& digest, const std::string& token) const;

    /// It cannot be removed while a copy of the result exists.
    Result<std::shared_ptr<const Fd>> holdOpen(const std::string& digest) const;

    /// A file is hashed again only if it has changed on disk.
    Status checkParts(const std::string& digest, std::map<std::string, std::string> sha256ByPart);

    /// It appears whole or not at all, in place of any earlier copy.
    Status put(const std::string& digest, const std::string& token, const Filler& fill) const;

private:
    [[nodiscard]] std::string titleOf(const std::string& digest) const;
    Status checkInstalled(const std::string& digest) const;
    Status checkPart(const Path& file, const std::string& sha256);

    Path m_folder;
    Kind m_kind;
    std::mutex m_mutex;
    /// For each file, its inode, size and times when it last had the right digest.
    std::map<Path, std::string> m_hashedAs;
};

/// Writes each memory file into the folder under its name, read-only and durably.
Status saveParts(const std::map<std::string, Fd>& parts, const Path& folder);

} // namespace mayfly
