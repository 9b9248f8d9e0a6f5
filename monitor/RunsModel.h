#pragma once

#include "records/Activity.h"
#include "ui/RowsModel.h"

namespace mayfly::monitor {

/// The runs that are live or have just ended.
class RunsModel : public ui::RowsModel<Glance> {
    Q_OBJECT

public:
    enum Column { Tool, State, Finding, Time, Policy, Tenant, From, Id };

    explicit RunsModel(QObject* parent);

protected:
    [[nodiscard]] std::string keyOf(const Glance& run) const override { return run.id; }
    [[nodiscard]] QVariant dataOf(const Glance& run, int column, int role) const override;

private:
    static QString textOf(const Glance& run, Column column);
    static QString originOf(const Caller& caller);
};

} // namespace mayfly::monitor
