#pragma once

#include "base/Files.h"

#include <QString>

class QWidget;

/// File dialogs that do not block. `then` is called only if something was chosen.
namespace mayfly::ui {

using PathChosen = std::function<void(const Path&)>;

/// `filter` is as in "Policies (*.json *.jws)".
void chooseFile(QWidget* parent, const QString& title, PathChosen then, const QString& filter = {});
void chooseFiles(QWidget* parent, const QString& title, const PathChosen& thenEach);
void chooseFolder(QWidget* parent, const QString& title, PathChosen then);

/// Asks before it names a file that exists.
void chooseNewFile(QWidget* parent, const QString& title, const QString& suggestedName, PathChosen then,
                   const QString& filter = {});

Path toPath(const QString& text);

} // namespace mayfly::ui
