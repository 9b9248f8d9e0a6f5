#pragma once

#include "base/Files.h"
#include "trust/Keys.h"

#include <mutex>

namespace SQLite {
class Database;
}

namespace mayfly {

/// An open transaction. The tables' functions take one, and may throw only inside it.
using Db = SQLite::Database;

/// Reads one consistent state of a store, through a connection of its own. Needs no private key. An older
/// store is left as it is, and a copy of it is migrated and read.
Status readStore(const Path& file, const std::function<Status(Db&)>& work);

/// The same, but it may have an older format: evidence is verified as it is found, before any migration.
Status readStoreAsFound(const Path& file, const std::function<Status(Db&)>& work);

/// The same, but it makes the best of a damaged file.
Status salvageStore(const Path& file, const std::function<Status(Db&)>& work);

/// For work that should go on when one part of a store is unreadable.
Status catchingSqliteErrors(const std::function<Status()>& work);

/// The evidence store, as its one writer has it. Safe to share between threads.
class Store {
public:
    /// Creates or migrates it.
    static Result<std::unique_ptr<Store>> open(const Path& file, PrivateKey logKey);

    Store(Path file, PrivateKey logKey);
    ~Store();

    /// Durable, with a new signed checkpoint, when it succeeds; without effect when it fails. A log that does
    /// not match its checkpoint is never extended, since that would sign the damage.
    Status write(const std::function<Status(Db&)>& work);

    /// As `readStore`, but through a connection that is kept, since a run makes many small reads.
    Status consult(const std::function<Status(Db&)>& work) const;

    template <class T>
    Result<T> read(const std::function<Result<T>(Db&)>& work) const
    {
        std::optional<T> value;
        TRY(consult([&](Db& db) -> Status {
            value = TRY(work(db));
            return {};
        }));
        return std::move(*value);
    }

    /// Gives the space of what was deleted back to the disk.
    Status shrink();

    /// Whether a run's records would fit, with this much of output and artifacts.
    Status checkRoom(int64_t blobBytes = 0) const;
    [[nodiscard]] const Path& file() const { return m_file; }

private:
    Status checkStillInPlace() const;

    Path m_file;
    PrivateKey m_logKey;
    std::timed_mutex m_mutex;
    std::unique_ptr<Db> m_db;
    ino_t m_inode = 0;
    mutable std::mutex m_readerMutex;
    /// Null while it is in use, so that reads can nest and overlap.
    mutable std::unique_ptr<Db> m_idleReader;
};

} // namespace mayfly
