#pragma once

#include "base/Home.h"
#include "records/RunResult.h"
#include "ui/Job.h"
#include "ui/RunTab.h"

namespace mayfly::ui {

/// The behaviour of two of the Run page's finished runs, compared from their evidence.
class ComparisonTab : public RunTab {
    Q_OBJECT

public:
    ComparisonTab(const Home& home, const RunResult& older, const RunResult& newer);

    [[nodiscard]] Commands commands() const override { return {}; }
    [[nodiscard]] bool isForAudience() const override { return true; }

private:
    Job m_comparing;
};

} // namespace mayfly::ui
