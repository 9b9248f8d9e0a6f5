#include "lifecycle/Keeping.h"

#include "lifecycle/Spool.h"

namespace mayfly {

Result<std::vector<FileDigest>> keepPayload(Db& db, const Store& store, const std::string& runId,
                                            const Parcel& parcel, KeepingBudget budget)
{
    std::vector<ParcelEntry> chosen;
    int64_t bytes = 0;
    for (ParcelEntry entry : parcel.entries) {
        entry.path = printable(entry.path);
        if (entry.kind != EntryKind::File || std::ssize(chosen) == budget.files ||
            bytes + entry.size > budget.bytes || std::ssize(entry.path) > budget.pathBytes)
            continue;
        bytes += entry.size;
        budget.pathBytes -= std::ssize(entry.path);
        chosen.push_back(std::move(entry));
    }
    TRY(store.checkRoom(bytes));
    std::vector<FileDigest> kept;
    for (const ParcelEntry& entry : chosen) {
        std::string sha256 = TRY(keep(db, runId, {parcel.content.get(), entry.offset, entry.size}));
        kept.push_back({entry.path, entry.size, std::move(sha256)});
    }
    return kept;
}

} // namespace mayfly
