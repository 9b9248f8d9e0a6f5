#pragma once

#include "evidence/Store.h"

namespace mayfly::schema {

/// Step N takes a store from format N to format N + 1; format 0 is an empty file. A released step never
/// changes.
std::span<const char* const> migrations();

/// Applies the steps that the store lacks, all or none. `initialise` runs too if the store is new.
Status migrate(Db& db, std::span<const char* const> steps, const std::function<void(Db&)>& initialise);

/// Whether it is an evidence store, of this format or an older one.
Status checkKnown(Db& db);
bool isCurrent(Db& db);

} // namespace mayfly::schema
