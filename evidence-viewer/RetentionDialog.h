#pragma once

#include "evidence/Retention.h"
#include "ui/FormDialog.h"
#include "ui/Hub.h"

namespace mayfly::viewer {

/// Sets the home's retention rule, and says as it is typed what the rule would remove.
class RetentionDialog : public ui::FormDialog {
    Q_OBJECT

public:
    RetentionDialog(QWidget* parent, const ui::Hub& hub);

    /// Asks why, and then puts the runs on hold or takes them off it.
    static void askToChangeHolds(QWidget* parent, const ui::Hub& hub, const std::vector<std::string>& runIds,
                                 bool held);

private:
    /// For the rule as typed, or the current one. `then` is called once the answer is on screen.
    void foresee(std::optional<retention::Rule> rule, std::function<void(const retention::Outlook&)> then);
    void foreseeTyped(std::function<void(const retention::Outlook&)> then);
    void present(const retention::Outlook& outlook);
    void confirmAndSave(const retention::Outlook& outlook);
    void save(const retention::Rule& rule);

    EngineClient m_engine;
    QLineEdit* m_age;
    QLineEdit* m_size;
    QLabel* m_kept = ui::plainLabel("keptNow", tr("Measuring…"));
    ui::Banner* m_effect = new ui::Banner("retentionEffect");
    ui::Job m_foreseeing;
};

} // namespace mayfly::viewer
