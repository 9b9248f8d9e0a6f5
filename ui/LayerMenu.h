#pragma once

#include "ui/Controls.h"
#include "ui/Hub.h"
#include "ui/Job.h"

#include <QMenu>

namespace mayfly::ui {

/// The prepared layers, read each time that it opens.
class LayerMenu : public QMenu {
    Q_OBJECT

public:
    LayerMenu(Hub& hub, QWidget* parent);

signals:
    /// By a name that is accepted wherever a tool's path is.
    void chosen(const std::string& layer);

private:
    void addRemark(const QString& text) { addAction(withoutMnemonic(text))->setEnabled(false); }

    Job m_reading;
};

} // namespace mayfly::ui
