#include "cli/RunListing.h"

#include "cli/Output.h"
#include "evidence/RunIndex.h"
#include "trust/KeyFolder.h"

namespace mayfly::cli {
namespace {

/// A fraction of a second's work.
constexpr int64_t runsCrossChecked = 1000;

Result<RunListing> findIndexed(const Path& store, const PublicKey& logKey, const runs::Search& search)
{
    RunListing listing{runs::indexedCatalogue(store, logKey)};
    listing.hits = TRY(listing.catalogue->find(search, {}));
    TRY(readStore(store, [&](Db& db) -> Status {
        if (!TRY(runs::index::checkHidesNothing(db, runsCrossChecked)))
            say(fmt::format("that the index hides no run was checked for the newest {}; `mayfly evidence "
                            "verify` checks all",
                            runsCrossChecked));
        return {};
    }));
    return listing;
}

} // namespace

Result<RunListing> findRuns(const Home& home, const runs::Search& search)
{
    const PublicKey logKey = TRY(KeyFolder(home.keys()).publicKey(KeyRole::Log));
    auto indexed = findIndexed(home.evidence(), logKey, search);
    if (indexed)
        return indexed;
    RunListing listing{.catalogue = runs::salvagedCatalogue(home.evidence(), logKey),
                       .sound = false,
                       .damage = indexed.error()};
    listing.hits = TRY(listing.catalogue->find(search, {}));
    say(Error{"the evidence is damaged: " + indexed.error().message,
              "These are the finished runs that can be read from the log itself."});
    if (listing.hits.damage)
        say(*listing.hits.damage);
    return listing;
}

} // namespace mayfly::cli
