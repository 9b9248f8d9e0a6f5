#pragma once

#include "ui/Hub.h"
#include "ui/Job.h"
#include "ui/Survey.h"

#include <QComboBox>

namespace mayfly::ui {

/// The installed policies, and perhaps a draft on trial. One that cannot be used is listed with the reason.
class PolicyPicker : public QComboBox {
    Q_OBJECT

public:
    /// It keeps up with the home while it is on screen.
    explicit PolicyPicker(Hub& hub);

    /// Chooses it, in place of any earlier draft.
    void offerTrial(const Policy& draft, const std::string& token);
    void want(const std::string& name);

    /// Null if none is chosen.
    [[nodiscard]] const PolicyChoice* choice() const;
    [[nodiscard]] const Policy* installed(const std::string& name) const;
    /// The choice in a line, or why there is none.
    [[nodiscard]] QString explanation() const;

signals:
    void changed();
    void unreadable(const mayfly::Error& error);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void read();
    /// Keeps the choice if it can still be used, and never makes another in its place.
    void offer(std::vector<PolicyChoice> installed);
    void fill();

    Hub& m_hub;
    Job m_reading;

    std::vector<PolicyChoice> m_installed;
    std::optional<PolicyChoice> m_trial;
    std::string m_wanted = "analysis";
    bool m_wantsTrial = false;
};

} // namespace mayfly::ui
