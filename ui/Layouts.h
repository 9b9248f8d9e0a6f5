#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>

namespace mayfly::ui {

/// One line above the other, giving way to the buttons that are added after them.
QHBoxLayout* headerRow(QLabel* title, QLabel* subtitle);

/// A sheet on which `content` scrolls, and wraps rather than widens.
QScrollArea* scrolling(const char* name, const QString& spokenName, QWidget* content);

/// Puts these side by side, or above each other where it is narrow, in the proportions of their weights.
QSplitter* sharing(std::initializer_list<std::pair<QWidget*, int>> parts);

} // namespace mayfly::ui
