#pragma once

#include "base/Json.h"
#include "evidence/Store.h"
#include "trust/Merkle.h"

/// The append-only Merkle log. docs/evidence.md lists the kinds of entry.
namespace mayfly::log {

/// A leaf is the canonical JSON of this.
struct Entry {
    int64_t position = 0;
    std::string at;
    std::string kind;
    std::optional<std::string> runId;
    json::Verbatim data;
    MAYFLY_FIELDS(position, at, kind, runId, data)
};

/// Gives the entry's position.
int64_t appendJson(Db& db, std::string_view kind, const std::optional<std::string>& runId, std::string data);

template <class Data>
int64_t append(Db& db, std::string_view kind, const std::optional<std::string>& runId, const Data& data)
{
    return appendJson(db, kind, runId, json::encode(data));
}

/// Named words, for entries that need no type of their own.
using Note = std::map<std::string, std::string>;

int64_t size(Db& db);
void seal(Db& db, const PrivateKey& logKey);
std::string checkpointNote(Db& db);

/// Empty if the tree lacks it.
merkle::Hash storedNode(Db& db, int level, int64_t index);
merkle::Tree storedTree(Db& db, int64_t leaves);

/// What the checkpoint says, if the key signed it.
Result<merkle::Head> signedHead(Db& db, const PublicKey& logKey);

/// The signed head, if the stored tree matches it.
Result<merkle::Head> checkedHead(Db& db, const PublicKey& logKey);

/// The entry at `position`, proven to be under `head`.
Result<Entry> provenEntry(Db& db, int64_t position, const merkle::Head& head);

/// Every entry of a run, in order, each proven to be under `head`.
Result<std::vector<Entry>> provenEntriesOf(Db& db, const std::string& runId, const merkle::Head& head);

/// An entry as it is stored, with its proof of inclusion under the stored checkpoint. Neither is checked.
struct FiledEntry {
    int64_t position = 0;
    std::string text;
    merkle::Proof proof;
};

/// The entries that are filed under a run, and the one at `alsoAt`, in order.
std::vector<FiledEntry> filedEntries(Db& db, const std::string& runId, std::optional<int64_t> alsoAt = {});

/// Whether a run has an entry of this kind after `position`. It is not proven.
bool hasLaterEntry(Db& db, const std::string& runId, int64_t position, std::string_view kind);

} // namespace mayfly::log
