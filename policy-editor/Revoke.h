#pragma once

#include "ui/Hub.h"

namespace mayfly::editor {

/// Asks for a reason, revokes, and lists the past runs that used the subject. `title` names it for the user.
/// The dialogs are "revoke", with the field "reason", and then "revoked", with the list "pastRuns".
void askAndRevoke(QWidget* parent, ui::Hub& hub, Revocable kind, const std::string& subject,
                  const QString& title);

} // namespace mayfly::editor
