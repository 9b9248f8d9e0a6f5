#pragma once

#include "policy-editor/Drafts.h"
#include "policy-editor/PolicyStock.h"

#include <QTreeWidget>

namespace mayfly::editor {

/// The drafts and the installed policies, under a heading each.
class PolicyList : public QTreeWidget {
    Q_OBJECT

public:
    struct Choice {
        bool isDraft = false;
        /// A draft's id, or a policy's name.
        std::string id;
        bool operator==(const Choice&) const = default;
    };

    PolicyList();

    /// Marks `current`, without a signal.
    void fill(const Drafts& drafts, const PolicyStock& stock, const Choice& current);

signals:
    void chosen(const mayfly::editor::PolicyList::Choice& choice);

private:
    void addHeading(const QString& title);

    std::map<QTreeWidgetItem*, Choice> m_choices;
};

} // namespace mayfly::editor
