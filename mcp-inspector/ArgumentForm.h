#pragma once

#include "mcp/Parameters.h"

#include <QWidget>

#include <functional>

class QPlainTextEdit;

namespace mayfly::inspector {

/// The arguments of one call: a field for each parameter, or else the whole of them as JSON.
class ArgumentForm : public QWidget {
    Q_OBJECT

public:
    /// Without parameters it takes only JSON.
    explicit ArgumentForm(const std::optional<std::vector<mcp::Parameter>>& parameters);

    /// A JSON object.
    [[nodiscard]] Result<std::string> arguments() const;

signals:
    void submitted();

private:
    struct Field {
        mcp::Parameter parameter;
        std::function<QString()> typed;
    };

    QWidget* makeFields(const std::vector<mcp::Parameter>& parameters);
    QWidget* makeControl(const mcp::Parameter& parameter);
    [[nodiscard]] Result<std::string> argumentsInFields() const;

    std::vector<Field> m_fields;
    QPlainTextEdit* m_json;
};

} // namespace mayfly::inspector
