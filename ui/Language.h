#pragma once

#include "base/Home.h"
#include "base/Result.h"

#include <QStringList>

/// The console's language. Dates and numbers follow the system's locale whichever it is.
namespace mayfly::ui::language {

/// The codes of those that translations/ has, such as "de".
QStringList available();

/// Empty stands for the system's.
QString chosenIn(const Home& home);
Status choose(const Home& home, const QString& code);

/// Before any widget is made, since each takes its text once.
void apply(const QString& code);

/// What the engine said, in that language.
QString fromEngine(const QString& text);

} // namespace mayfly::ui::language
