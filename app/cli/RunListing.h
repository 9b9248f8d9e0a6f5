#pragma once

#include "base/Home.h"
#include "evidence/Catalogue.h"

namespace mayfly::cli {

struct RunListing {
    std::shared_ptr<const runs::Catalogue> catalogue;
    runs::Hits hits;
    bool sound = true;
    /// Why the index was not used.
    std::optional<Error> damage;
};

/// If the index is damaged, it tells the user and searches the log instead.
Result<RunListing> findRuns(const Home& home, const runs::Search& search);

} // namespace mayfly::cli
