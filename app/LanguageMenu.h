#pragma once

#include "base/Home.h"
#include "base/Result.h"

#include <QMenu>

namespace mayfly {

/// Chooses the language of the console's next start.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(const Home& home, QWidget* parent);

signals:
    void chosen(const mayfly::Status& saved);
};

} // namespace mayfly
