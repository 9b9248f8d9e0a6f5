#pragma once

#include "mcp-inspector/Catalogue.h"
#include "payload/McpPlan.h"

#include <QSplitter>

#include <map>

class QScrollArea;
class QTreeWidget;

namespace mayfly::inspector {

class ArgumentForm;

/// A server's tools, and for the chosen one what it says of itself and a form for its arguments.
class ToolPane : public QSplitter {
    Q_OBJECT

public:
    /// The pane gives `call` a button.
    explicit ToolPane(QAction* call);

    /// Keeps the choice, and what was typed for each tool that is still the same.
    void present(std::vector<Entry> entries);
    void markAsPinned();
    [[nodiscard]] bool hasChoice() const { return chosen() != nullptr; }
    /// Needs a choice. It is bound to the definition on screen.
    [[nodiscard]] Result<McpCall> call() const;

signals:
    void choiceChanged();

private:
    QWidget* makeCloseUp();
    void showChoice();
    [[nodiscard]] const Entry* chosen() const;

    QAction* m_call;
    std::vector<Entry> m_entries;
    QTreeWidget* m_list;
    ui::RevealedText* m_description =
        new ui::RevealedText("toolDescription", tr("What the tool says of itself"));
    ui::RevealedText* m_definition =
        new ui::RevealedText("toolDefinition", tr("The tool's whole definition"));
    QWidget* m_sheet = new QWidget;
    /// By definition.
    std::map<std::string, ArgumentForm*> m_forms;
};

} // namespace mayfly::inspector
