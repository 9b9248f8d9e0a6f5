#pragma once

#include "payload/RunRequest.h"
#include "ui/Controls.h"
#include "ui/Survey.h"

class QComboBox;
class QLineEdit;

namespace mayfly::ui {

/// What to run, and under which policy.
class RunForm : public QWidget {
    Q_OBJECT

public:
    /// The buttons end the row of fields.
    explicit RunForm(const QList<QWidget*>& buttons);

    void setTool(const Path& path);
    /// Keeps the choice if it can still be used, and never makes another in its place.
    void setPolicies(std::vector<PolicyChoice> choices);
    void setLocked(bool locked);

    /// Empty if none is chosen.
    [[nodiscard]] Path tool() const;
    /// Null if none is chosen.
    [[nodiscard]] const Policy* policy() const;
    /// Needs a policy.
    [[nodiscard]] RunRequest request() const;

    QAction* const chooseFile = makeAction(this, "chooseFile", tr("Choose &File…"), {QKeySequence::Open});
    QAction* const chooseFolder =
        makeAction(this, "chooseFolder", tr("Choose F&older…"), {QKeySequence(tr("Ctrl+Shift+O"))});

signals:
    void changed();

private:
    QWidget* makeBrowseButton();
    void browse(bool forFolder);
    void describePolicy();

    QLineEdit* m_tool;
    QLineEdit* m_arguments;
    QComboBox* m_policy;
    QLabel* m_limits = plainLabel("limits", tr("Reading the policies…"), Emphasis::Muted);
    /// The field shows this with escapes, since a tool's name is as hostile as the tool.
    Path m_pickedTool;
    std::vector<PolicyChoice> m_choices;
    std::string m_wantedPolicy = "analysis";
};

} // namespace mayfly::ui
