#pragma once

#include "policy/Policy.h"
#include "records/RunResult.h"

#include <QTreeWidget>

namespace mayfly::ui {

/// Labelled facts in plain text, about a finished run or a policy.
class FactSheet : public QTreeWidget {
    Q_OBJECT

public:
    FactSheet(const char* name, const QString& spokenName);

    void present(const RunResult& result);
    void present(const Policy& policy);

private:
    QTreeWidgetItem* addSection(const QString& title, const QString& summary);
    void addRun(const RunResult& result);

    void addCleanup(const RunResult& result);
    void fitLabels();
};

} // namespace mayfly::ui
