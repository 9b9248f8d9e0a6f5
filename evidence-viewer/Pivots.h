#pragma once

#include "evidence/Catalogue.h"

#include <QMenu>

namespace mayfly::viewer {

/// Leads from one run to all those that have something in common with it.
class Pivots : public QMenu {
    Q_OBJECT

public:
    explicit Pivots(QWidget* parent);

    /// Null disables its actions.
    void startFrom(const runs::Listed* run);

signals:
    void filterChosen(const QString& filter);

private:
    using ValueOf = std::optional<std::string> (*)(const runs::Record&);

    void addPivot(const char* name, const QString& text, const char* field, ValueOf valueOf);
    void fillArtifacts();

    std::optional<runs::Record> m_run;
    std::vector<std::pair<QAction*, ValueOf>> m_pivots;
    QMenu* m_artifacts;
};

} // namespace mayfly::viewer
