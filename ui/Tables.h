#pragma once

#include "ui/Controls.h"

#include <QHeaderView>
#include <QTreeView>

namespace mayfly::ui {

/// `widths` are in characters, so that columns keep still while rows change. The last takes what is left.
inline QTreeView* makeTable(const char* name, const QString& spokenName, QAbstractItemModel* model,
                            const QList<int>& widths)
{
    auto* table = make<QTreeView>(name, spokenName);
    table->setModel(model);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    for (int column = 0; column < widths.size(); ++column)
        table->header()->resizeSection(column,
                                       std::max(widths.at(column) * table->fontMetrics().averageCharWidth(),
                                                table->header()->sectionSizeHint(column)));
    return table;
}

} // namespace mayfly::ui
