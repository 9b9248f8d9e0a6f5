#pragma once

#include "evidence/Catalogue.h"

#include <QCoreApplication>
#include <QVariant>

namespace mayfly::viewer {

/// How a run reads in a list.
class RunColumns {
    Q_DECLARE_TR_FUNCTIONS(RunColumns)

public:
    enum Column { Received, Status, Tool, Finding, Policy, Tenant, Summary, Content, Count };

    static QString title(Column column);
    /// `run` is null while it is being read.
    static QVariant cell(const runs::Listed* run, Column column, int role);

private:
    static QString text(const runs::Listed& run, Column column);
    static QString explanation(const runs::Listed& run, Column column);
};

} // namespace mayfly::viewer
