#pragma once

#include "dossier/Dossier.h"
#include "ui/BytesView.h"

#include <QTreeWidget>

namespace mayfly::viewer {

/// A run's chain, link by link with its verdict, and each link dissected down to its fields.
class ChainTree : public QTreeWidget {
    Q_OBJECT

public:
    /// What a row stands for.
    struct Part {
        /// Null for a row that groups links.
        const ChainLink* link = nullptr;
        /// It lies in the decoded payload of a signed document, and not in the link's own bytes.
        bool inPayload = false;
        ui::BytesView::Range range;
    };

    ChainTree();

    /// Selects the first broken link, or else the first. `chain` must last until the next call.
    void present(const std::vector<ChainLink>& chain);
    [[nodiscard]] Part currentPart() const;

    static QString verdictOn(const ChainLink& link);

private:
    class Row;

    void addLinks(std::span<const ChainLink> ofOneKind);
    Row* addLink(QTreeWidgetItem* parent, const ChainLink& link);
    static void dissectLink(Row* row);
    static void dissectValue(Row* row);
    static QString grounds(LinkKind kind);
};

} // namespace mayfly::viewer
