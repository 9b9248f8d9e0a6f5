#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace mayfly::ui {

/// One line above the other, giving way to the buttons that are added after them.
QHBoxLayout* headerRow(QLabel* title, QLabel* subtitle);

/// A sheet on which `content` scrolls, and wraps rather than widens.
QScrollArea* scrolling(const char* name, const QString& spokenName, QWidget* content);

} // namespace mayfly::ui
