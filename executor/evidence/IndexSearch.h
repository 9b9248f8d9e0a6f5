#pragma once

#include "evidence/Histogram.h"
#include "evidence/RunSet.h"

/// What the index says, which is only where to look: none of it is proven.
namespace mayfly::runs::index {

struct Selection {
    RunSet matches;
    /// The runs that have not finished, by number. They are few, and are not in the index.
    std::map<int64_t, Record> live;
};

Result<Selection> select(Db& db, const Search& search);
Histogram histogramOf(Db& db, const Selection& selection, const Period& bounds);

/// The first few words of a field that begin so.
std::vector<std::string> wordsOf(Db& db, const Field& field, const std::string& beginning, size_t most);

} // namespace mayfly::runs::index
