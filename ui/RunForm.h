#pragma once

#include "ui/Controls.h"
#include "ui/PolicyPicker.h"
#include "ui/RunOrder.h"

class QCheckBox;
class QLineEdit;

namespace mayfly::ui {

/// The row that says what to run, and under which policy.
class RunForm : public QWidget {
    Q_OBJECT

public:
    /// The buttons end the row of fields.
    RunForm(Hub& hub, QMenu* waysToChoose, const QList<QWidget*>& buttons);

    void setTool(const Path& path);
    /// Empty if none is chosen.
    [[nodiscard]] Path tool() const;
    /// What the tool's field says while it is empty.
    void setToolHint(const QString& hint);
    void setExtras(const QString& summary) { m_extras->setText(summary); }
    void setWantsTerminal(bool wanted);
    void offerNoTerminal();

    [[nodiscard]] PolicyPicker& policies() const { return *m_policies; }
    /// Needs a policy.
    [[nodiscard]] RunOrder order() const;

signals:
    void toolChanged();

private:
    void describePolicy();

    QLineEdit* m_tool;
    QLineEdit* m_arguments;
    PolicyPicker* m_policies;
    QCheckBox* m_terminal;
    QLabel* m_limits = plainLabel("limits", {}, Emphasis::Muted);
    QLabel* m_extras = plainLabel("extras");
    /// The field shows this with escapes, since a tool's name is as hostile as the tool.
    Path m_pickedTool;
};

} // namespace mayfly::ui
