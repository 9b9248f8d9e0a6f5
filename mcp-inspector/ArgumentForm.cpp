#include "mcp-inspector/ArgumentForm.h"

#include "mcp/Hidden.h"
#include "mcp/JsonObject.h"
#include "ui/Controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace mayfly::inspector {
namespace {

using Kind = mcp::Parameter::Kind;

/// The whole of it is in the tool's definition.
QString beginningOf(std::string_view text, size_t most)
{
    const QString beginning = QString::fromStdString(mcp::revealed(text.substr(0, most))).simplified();
    return text.size() > most ? beginning + u'…' : beginning;
}

QString hintFor(const mcp::Parameter& parameter)
{
    if (parameter.usualValue && !parameter.required)
        return ArgumentForm::tr("Usually %1").arg(beginningOf(mcp::unquoted(*parameter.usualValue), 60));
    switch (parameter.kind) {
    case Kind::Integer:
        return ArgumentForm::tr("A whole number");
    case Kind::Number:
        return ArgumentForm::tr("A number");
    case Kind::Choice:
        return parameter.required ? ArgumentForm::tr("Choose one") : ArgumentForm::tr("Left out");
    case Kind::Json:
        return ArgumentForm::tr("JSON");
    case Kind::Text:
        break;
    }
    return ArgumentForm::tr("Text");
}

} // namespace

ArgumentForm::ArgumentForm(const std::optional<std::vector<mcp::Parameter>>& parameters)
    : m_json(ui::make<QPlainTextEdit>("argumentsJson", tr("The arguments as JSON"), "{}"))
{
    m_json->setFont(ui::fixedFont());
    m_json->setTabChangesFocus(true);
    m_json->setProperty("boxed", true);
    m_json->setFixedHeight(7 * m_json->fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_json);
    if (!parameters)
        return;

    QWidget* fields = makeFields(*parameters);
    auto* asJson = ui::make<QCheckBox>("asJson", tr("Write the arguments as JSON"), tr("Write as JSON"));
    column->addWidget(fields);
    column->addWidget(asJson);
    m_json->hide();
    connect(asJson, &QCheckBox::toggled, this, [this, fields](bool wanted) {
        if (const auto typed = argumentsInFields(); wanted && typed && !m_json->document()->isModified())
            m_json->setPlainText(QString::fromStdString(*typed));
        m_json->setVisible(wanted);
        fields->setVisible(!wanted);
    });
}

QWidget* ArgumentForm::makeFields(const std::vector<mcp::Parameter>& parameters)
{
    auto* fields = new QWidget;
    auto* column = new QVBoxLayout(fields);
    column->setContentsMargins({});
    column->setSpacing(2);
    if (parameters.empty())
        column->addWidget(ui::plainLabel("noParameters", tr("It takes no arguments."), ui::Emphasis::Muted));
    for (const mcp::Parameter& parameter : parameters) {
        const QString name = beginningOf(parameter.name, 60);
        QWidget* control = makeControl(parameter);
        control->setObjectName("argument " + name);
        control->setAccessibleName(tr("Argument %1").arg(name));
        column->addWidget(ui::paragraph(
            "parameter", parameter.required ? name : tr("%1 (optional)").arg(name), ui::Emphasis::Strong));
        if (!parameter.description.empty())
            column->addWidget(ui::paragraph("parameterMeaning", beginningOf(parameter.description, 400),
                                            ui::Emphasis::Muted));
        column->addWidget(control);
        column->addSpacing(6);
    }
    return fields;
}

QWidget* ArgumentForm::makeControl(const mcp::Parameter& parameter)
{
    constexpr size_t mostChoices = 500;
    if (parameter.kind == Kind::Choice && parameter.choices.size() <= mostChoices) {
        auto* choice = new QComboBox;
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->addItem(hintFor(parameter));
        for (const std::string& value : parameter.choices)
            choice->addItem(beginningOf(mcp::unquoted(value), 80), QString::fromStdString(value));
        m_fields.push_back({parameter, [choice] { return choice->currentData().toString(); }});
        return choice;
    }
    auto* line = new QLineEdit;
    line->setMaxLength(std::numeric_limits<int>::max());
    line->setPlaceholderText(parameter.kind == Kind::Choice ? tr("JSON") : hintFor(parameter));
    connect(line, &QLineEdit::returnPressed, this, &ArgumentForm::submitted);
    m_fields.push_back({parameter, [line] { return line->text(); }});
    return line;
}

Result<std::string> ArgumentForm::arguments() const
{
    if (m_json->isHidden())
        return argumentsInFields();
    const auto object = mcp::JsonObject::parse(m_json->toPlainText().toStdString());
    if (!object)
        return refuse("the arguments must be a JSON object: {}", object.error().message);
    return object->encoded();
}

Result<std::string> ArgumentForm::argumentsInFields() const
{
    mcp::JsonObject arguments;
    for (const Field& field : m_fields) {
        if (const auto value = TRY(field.parameter.valueOf(field.typed().toStdString())))
            arguments.setJson(field.parameter.name, *value);
    }
    return arguments.encoded();
}

} // namespace mayfly::inspector
