#pragma once

#include "imaging/Mirrors.h"
#include "ui/FormDialog.h"
#include "ui/Hub.h"

namespace mayfly::ui {

/// As the user last chose them.
Mirrors chosenMirrors(Hub& hub);
void saveMirrors(Hub& hub, const Mirrors& mirrors);

class MirrorDialog : public FormDialog {
    Q_OBJECT

public:
    MirrorDialog(QWidget* parent, const Mirrors& before, const QString& verb);

    [[nodiscard]] Mirrors typed() const;

private:
    QLineEdit* m_main;
    QLineEdit* m_security;
};

} // namespace mayfly::ui
