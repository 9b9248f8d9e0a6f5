#pragma once

#include "records/Alert.h"
#include "ui/RowsModel.h"

namespace mayfly::monitor {

class AlertsModel : public ui::RowsModel<Alert> {
    Q_OBJECT

public:
    enum Column { Level, Raised, Headline, Acknowledged, Summary };

    explicit AlertsModel(QObject* parent);

protected:
    [[nodiscard]] std::string keyOf(const Alert& alert) const override;
    [[nodiscard]] QVariant dataOf(const Alert& alert, int column, int role) const override;

private:
    static QString textOf(const Alert& alert, Column column);
};

} // namespace mayfly::monitor
