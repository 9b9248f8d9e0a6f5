#include "evidence/Store.h"

#include "evidence/Log.h"
#include "evidence/Schema.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <thread>

namespace mayfly {
namespace {

constexpr int lockWaitMs = 3000;
constexpr int64_t leastFreeBytes = 32 * mib;

/// Opens `db` if it is null, and leaves it in its transaction.
Status readAfter(const char* opening, const Path& file, const std::function<Status(Db&)>& work,
                 std::unique_ptr<Db>& db)
{
    try {
        if (!db)
            db = std::make_unique<Db>(file.native(), SQLite::OPEN_READONLY, lockWaitMs);
        db->exec(opening);
        TRY(schema::checkKnown(*db));
        return work(*db);
    } catch (const SQLite::Exception& problem) {
        return fail("cannot read the evidence store {}: {}", file.native(), problem.what());
    }
}

} // namespace

Status catchingSqliteErrors(const std::function<Status()>& work)
{
    try {
        return work();
    } catch (const SQLite::Exception& problem) {
        return fail("{}", problem.what());
    }
}

Status readStore(const Path& file, const std::function<Status(Db&)>& work)
{
    return readStoreAsFound(file, [&](Db& db) -> Status {
        if (schema::isCurrent(db))
            return work(db);
        Db copy("", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE); // a temporary file
        SQLite::Backup(copy, db).executeStep();
        TRY(schema::migrate(copy, schema::migrations(), [](Db&) {}));
        return work(copy);
    });
}

Status readStoreAsFound(const Path& file, const std::function<Status(Db&)>& work)
{
    std::unique_ptr<Db> db;
    return readAfter("BEGIN", file, work, db);
}

Status salvageStore(const Path& file, const std::function<Status(Db&)>& work)
{
    std::unique_ptr<Db> db;
    // The pragma has SQLite read a file that is shorter than its header says, or whose schema is damaged.
    return readAfter("PRAGMA writable_schema = ON; BEGIN", file, work, db);
}

Store::Store(Path file, PrivateKey logKey)
    : m_file(std::move(file))
    , m_logKey(std::move(logKey))
{
}

Store::~Store() = default;

Result<std::unique_ptr<Store>> Store::open(const Path& file, PrivateKey logKey)
{
    TRY(makeFolders(file.parent_path()));
    auto store = std::make_unique<Store>(file, std::move(logKey));
    const auto prepare = [&]() -> Status {
        store->m_db =
            std::make_unique<Db>(file.native(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, lockWaitMs);
        // It takes effect in a new store at once, and in one of format 1 when that first shrinks.
        store->m_db->exec("PRAGMA auto_vacuum = INCREMENTAL");
        store->m_db->exec(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8388608");
        return schema::migrate(*store->m_db, schema::migrations(),
                               [&](Db& db) { log::seal(db, store->m_logKey); });
    };
    TRY(catchingSqliteErrors(prepare).during("cannot open the evidence store " + file.native()));
    struct stat status {};
    TRY(checked(stat(file.c_str(), &status), "find the evidence store"));
    store->m_inode = status.st_ino;
    return store;
}

Status Store::write(const std::function<Status(Db&)>& work)
{
    const std::unique_lock lock(m_mutex, 2min);
    if (!lock)
        return fail("cannot write evidence: the store is busy");
    bool workFailed = false;
    Status written = catchingSqliteErrors([&]() -> Status {
        TRY(checkStillInPlace());
        m_db->exec("BEGIN IMMEDIATE");
        const int64_t sizeBefore =
            TRY(log::checkedHead(*m_db, m_logKey.publicKey()).withCure("`mayfly evidence verify` says more."))
                .size;
        if (Status done = work(*m_db); !done) {
            workFailed = true;
            return done;
        }
        // In the same commit, so no checkpoint is ever seen that covers an entry which could still be lost.
        if (log::size(*m_db) != sizeBefore)
            log::seal(*m_db, m_logKey);
        m_db->exec("COMMIT");
        return {};
    });
    if (written)
        return written;
    m_db->tryExec("ROLLBACK");
    return workFailed ? written : std::move(written).during("cannot write to the evidence store");
}

Status Store::consult(const std::function<Status(Db&)>& work) const
{
    std::unique_ptr<Db> reader;
    const auto swapWithIdle = [&] {
        const std::scoped_lock lock(m_readerMutex);
        reader.swap(m_idleReader);
    };
    swapWithIdle();
    TRY(readAfter("BEGIN", m_file, work, reader));
    if (reader->tryExec("ROLLBACK") == SQLite::OK)
        swapWithIdle();
    return {};
}

Status Store::shrink()
{
    const auto ask = [this](const char* pragma) { return m_db->execAndGet(pragma).getInt64(); };
    // In steps, since live runs wait for the store.
    for (bool done = false; !done; std::this_thread::sleep_for(1ms)) {
        const std::scoped_lock lock(m_mutex);
        TRY(catchingSqliteErrors([&]() -> Status {
                TRY(checkStillInPlace());
                const int64_t freePages = ask("PRAGMA freelist_count");
                if (freePages > 0)
                    m_db->exec(ask("PRAGMA auto_vacuum") == 0 ? "VACUUM" : "PRAGMA incremental_vacuum(4096)");
                const int64_t left = ask("PRAGMA freelist_count");
                done = left == 0 || left >= freePages;
                if (done && freePages > 0)
                    m_db->exec("PRAGMA wal_checkpoint(TRUNCATE)");
                return {};
            }).during("cannot give the evidence store's free space back"));
    }
    return {};
}

Status Store::checkStillInPlace() const
{
    // SQLite would go on writing to a file that was deleted or made read-only after it was opened.
    struct stat status {};
    if (stat(m_file.c_str(), &status) < 0 || status.st_ino != m_inode)
        return fail("it was moved or replaced").withCure("Run `mayfly engine stop`, and put it back.");
    if ((status.st_mode & S_IWUSR) == 0)
        return fail("{} is read-only", m_file.native());
    return {};
}

Status Store::checkRoom(int64_t blobBytes) const
{
    struct statvfs space {};
    TRY(checked(statvfs(m_file.c_str(), &space), "measure the evidence store's disk"));
    const auto free = static_cast<int64_t>(space.f_bavail * space.f_frsize);
    // A tool does not get to fill the user's disk. Its bytes are in the write-ahead log and the database at
    // once.
    const int64_t usersShare = std::min(static_cast<int64_t>(space.f_blocks * space.f_frsize) / 20, gib);
    const int64_t needed =
        2 * blobBytes + (blobBytes > mib ? std::max(usersShare, leastFreeBytes) : leastFreeBytes);
    if (free < needed)
        return fail("the evidence store's disk is full: it has {} free, and needs {}", sizeInWords(free),
                    sizeInWords(needed));
    return {};
}

} // namespace mayfly
