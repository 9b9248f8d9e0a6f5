#pragma once

#include "setup/OwnKey.h"

#include <QWidget>

namespace mayfly::editor {

/// Calls `then` later, on the GUI thread, with the home's authoring key: at once if it is plain, and
/// otherwise once the user has given its passphrase. Never if the user gives up or `parent` goes. No key is
/// remembered. `purpose` is a sentence on what will be signed. The dialog is "unlock", with the field
/// "passphrase".
void withAuthoringKey(QWidget* parent, const Home& home, const QString& purpose,
                      std::function<void(const PrivateKey&)> then);

} // namespace mayfly::editor
