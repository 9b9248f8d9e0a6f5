#pragma once

#include "records/Activity.h"
#include "ui/RowsModel.h"

namespace mayfly::inspector {

/// The runs that agents have asked for lately, live ones first.
class AgentCalls : public ui::RowsModel<Glance> {
    Q_OBJECT

public:
    enum Column { Call, State, Finding, Server };

    explicit AgentCalls(QObject* parent);

protected:
    [[nodiscard]] std::string keyOf(const Glance& run) const override { return run.id; }
    [[nodiscard]] QVariant dataOf(const Glance& run, int column, int role) const override;
};

} // namespace mayfly::inspector
