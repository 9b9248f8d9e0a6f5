#pragma once

#include "records/Alert.h"

#include <QString>

namespace mayfly::monitor {

/// "Cleanup failed".
QString headlineOf(const Alert& alert);

/// What to do about it. The alert's own advice speaks of the command line.
QString adviceOn(const Alert& alert);

QString severityOf(const Alert& alert);

/// Tells alerts apart, including those that the store has not yet given a number.
std::string identityOf(const Alert& alert);

QString localTime(const std::string& timestamp);

} // namespace mayfly::monitor
