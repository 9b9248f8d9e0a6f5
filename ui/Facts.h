#pragma once

#include "policy/Policy.h"
#include "records/RunResult.h"
#include "ui/Theme.h"

#include <QCoreApplication>

namespace mayfly::ui {

/// A labelled fact, worded for the screen.
struct FactLine {
    QString label;
    QString text;
    std::optional<Tone> tone;
    /// What `text` abbreviates, such as a digest. It is what gets copied.
    std::string whole;
    /// The field of the evidence filter under which `whole` finds related runs.
    std::string pivot;
    std::vector<FactLine> details;
};

using FactLines = std::vector<FactLine>;

/// Enough of a digest or a fingerprint to tell it from others by eye.
QString abbreviated(std::string_view digest);

/// "2030-01-31 12:00:00 UTC".
QString shownTime(const std::string& timestamp);

/// The facts that more than one page shows.
class Facts {
    Q_DECLARE_TR_FUNCTIONS(Facts)

public:
    static FactLine ofRun(const RunResult& result);
    static FactLine ofUsage(const Usage& used);
    static FactLine ofCleanup(const RunResult& result);
    static FactLines ofPolicy(const Policy& policy);
};

} // namespace mayfly::ui
