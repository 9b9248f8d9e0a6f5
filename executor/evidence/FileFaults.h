#pragma once

#include "evidence/Store.h"

#include <stop_token>

namespace mayfly {

/// What SQLite itself finds wrong with the file, such as an index that hides rows. It reads all of it.
std::vector<std::string> faultsOfFile(Db& db, std::stop_token stop);

} // namespace mayfly
