#pragma once

#include "ui/Facts.h"

#include <QTreeWidget>

namespace mayfly::ui {

/// Labelled facts in plain text. Each can be copied whole, and some lead to related runs.
class FactSheet : public QTreeWidget {
    Q_OBJECT

public:
    FactSheet(const char* name, const QString& spokenName);

    void present(const FactLines& lines);
    void present(const RunResult& result);
    void present(const Policy& policy);

signals:
    void pivotWanted(const std::string& field, const std::string& value);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void addLines(QTreeWidgetItem* parent, const FactLines& lines);
    void copy(const QTreeWidgetItem* row);
    void pivot(const QTreeWidgetItem* row);
};

} // namespace mayfly::ui
