#pragma once

#include "ui/Controls.h"
#include "ui/RunOrder.h"

class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace mayfly::ui {

/// What a run may be given beside its tool and arguments.
class RunOptions : public QWidget {
    Q_OBJECT

public:
    RunOptions();

    void addInput(const Path& path);
    Status applyTo(RunOrder& order) const;
    /// "2 inputs, 1 variable", so that they are not forgotten while they are out of sight.
    [[nodiscard]] QString summary() const;
    /// Forgets what makes sense for one tool only.
    void forgetTool();
    void clear();

    QAction* const addInputFiles =
        makeAction(this, "addInputFiles", tr("Add &Input Files…"), {QKeySequence(tr("Ctrl+I"))});
    QAction* const addInputFolder = makeAction(this, "addInputFolder", tr("Add Input Fol&der…"));
    QAction* const removeInput = makeAction(this, "removeInput", tr("Re&move Input"));

signals:
    void changed();

private:
    QLayout* makeInputButtons();
    [[nodiscard]] QStringList assignments() const;

    std::vector<Path> m_inputs;
    QListWidget* m_inputList;
    QPlainTextEdit* m_environment;
    QLineEdit* m_entry;
    QLineEdit* m_password;
    QLineEdit* m_layer;
};

} // namespace mayfly::ui
