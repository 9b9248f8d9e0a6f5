#include "runner/Unloading.h"

#include "base/Sha256.h"
#include "payload/Parcel.h"
#include "runner/RunnerProtocol.h"
#include "worker/Tree.h"

namespace mayfly::runner {
namespace {

/// The drive as it arrives, which is never in memory whole.
class Arrival {
public:
    Arrival(wire::Channel& engine, int64_t size)
        : m_engine(engine)
        , m_left(size)
    {
    }

    Status pass(int64_t count, const ChunkSink& sink)
    {
        if (count < 0 || count > m_left)
            return refuse("the payload is shorter than its list of files says");
        for (m_left -= count; count > 0;) {
            if (m_unread.empty()) {
                m_cargo = TRY(m_engine.receive<Cargo>(Deadline::never()));
                m_hash.add(m_unread = m_cargo.bytes);
            }
            const std::string_view part = m_unread.substr(0, count);
            m_unread.remove_prefix(part.size());
            count -= std::ssize(part);
            TRY(sink(part));
        }
        return {};
    }

    Result<std::string> take(int64_t count)
    {
        std::string bytes;
        TRY(pass(count, [&](std::string_view part) {
            bytes += part;
            return Status();
        }));
        return bytes;
    }

    std::string sha256() { return m_hash.hex(); }

private:
    wire::Channel& m_engine;
    int64_t m_left;
    Cargo m_cargo;
    std::string_view m_unread;
    Sha256 m_hash;
};

Status layOut(const ParcelEntry& entry, Arrival& drive, const Tree& tree)
{
    if (entry.kind == EntryKind::Folder)
        return tree.addFolder(entry.path);
    if (entry.kind == EntryKind::Link)
        return tree.addLink(entry.path, TRY(drive.take(entry.size)));
    return tree.addFile(entry.path, entry.executable, entry.modified,
                        [&](int file) { return drive.pass(entry.size, std::bind_front(writeAll, file)); });
}

} // namespace

Result<std::string> unload(wire::Channel& engine, int64_t size, const Path& folder)
{
    Arrival drive(engine, size);
    const int64_t listSize = parseInteger(TRY(drive.take(sizeDigits))).value_or(-1);
    const Tree tree = TRY(Tree::create(folder));
    for (const ParcelEntry& entry : TRY(wire::decode<std::vector<ParcelEntry>>(TRY(drive.take(listSize)))))
        TRY(layOut(entry, drive, tree).during(entry.path));
    return drive.sha256();
}

} // namespace mayfly::runner
