#pragma once

#include "ui/RunOrder.h"

#include <QString>

namespace mayfly::ui {

/// A harmless demonstration, on a real VM.
struct Scenario {
    /// What is done to the run from the host.
    enum class Fault { None, KillSupervisor, HoldScratchDrive };

    /// Also that of its policy.
    std::string name;
    QString title;
    std::string_view icon;
    QString whatHappens;
    QString whatToWatch;
    QString control;
    /// In resources/demonstrations.
    std::string tool;
    std::vector<std::string> arguments;
    Limits limits;
    Fault fault = Fault::None;
    /// Then it has decoys and a simulated network, and the control catches rather than stops.
    bool isAboutBehaviour = false;
    /// Whether the record shows that the control did what is claimed for it.
    bool (*wasContained)(const RunResult&) = nullptr;

    [[nodiscard]] RunOrder order() const;
    [[nodiscard]] Policy policy(const std::string& image) const;
};

std::vector<Scenario> scenarios();

} // namespace mayfly::ui
