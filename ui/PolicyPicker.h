#pragma once

#include "ui/Survey.h"

#include <QComboBox>

namespace mayfly::ui {

/// The installed policies, and perhaps a draft on trial. One that cannot be used is listed with the reason.
class PolicyPicker : public QComboBox {
    Q_OBJECT

public:
    PolicyPicker();

    /// Keeps the choice if it can still be used, and never makes another in its place.
    void offer(std::vector<PolicyChoice> installed);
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

private:
    void fill();

    std::vector<PolicyChoice> m_installed;
    std::optional<PolicyChoice> m_trial;
    std::string m_wanted = "analysis";
    bool m_wantsTrial = false;
};

} // namespace mayfly::ui
