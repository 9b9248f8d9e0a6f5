#include "policy-editor/FieldControl.h"

#include "policy-editor/Escapes.h"
#include "ui/Controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QWheelEvent>

namespace mayfly::editor {
namespace {

/// Scrolling through the form must not change the policy.
class SteadyDropDown : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

FieldControl::FieldControl(const PolicyField& field)
    : m_field(field)
{
    setObjectName(ui::shown(field.key) + ".control");
}

void FieldControl::name(QWidget* widget, const QString& part, const QString& spokenPart) const
{
    const QString key = ui::shown(m_field.key);
    const QString label = ui::worded(m_field.label);
    widget->setObjectName(part.isEmpty() ? key : key + "." + part);
    widget->setAccessibleName(part.isEmpty() ? label : tr("%1: %2").arg(label, spokenPart));
    widget->setAccessibleDescription(ui::worded(m_field.help));
}

QLineEdit* FieldControl::makeLine(const QString& part, const QString& spokenPart)
{
    QLineEdit* line = named(new QLineEdit, part, spokenPart);
    line->setMaxLength(std::numeric_limits<int>::max());
    connect(line, &QLineEdit::textEdited, this, &FieldControl::edited);
    return line;
}

QComboBox* FieldControl::makeDropDown(const QString& part, const QString& spokenPart)
{
    QComboBox* options = named(new SteadyDropDown, part, spokenPart);
    options->setFocusPolicy(Qt::StrongFocus);
    options->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    options->setMinimumContentsLength(5);
    connect(options, &QComboBox::activated, this, &FieldControl::edited);
    return options;
}

void FieldControl::layOut(const QList<QWidget*>& widgets)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    setFocusProxy(widgets.first());
}

QString FieldControl::editableText(const json::Reader& value)
{
    return value.isNull() ? QString() : toEditable(value.text().value_or(value.canonical()));
}

void FieldControl::select(QComboBox* options, const QString& value, const QString& wordsIfNew)
{
    // Or each keystroke of a mistake typed in the JSON would leave an option behind.
    constexpr int strayRole = Qt::UserRole + 1;
    options->removeItem(options->findData(true, strayRole));
    if (options->findData(value) < 0) {
        options->addItem(wordsIfNew, value);
        options->setItemData(options->count() - 1, true, strayRole);
    }
    options->setCurrentIndex(options->findData(value));
}

ChoiceControl::ChoiceControl(const PolicyField& field, const std::vector<Option>& options)
    : FieldControl(field)
{
    layOut({m_options});
    offer(options);
}

void ChoiceControl::offer(const std::vector<Option>& options)
{
    const QVariant chosen = m_options->currentData();
    m_options->clear();
    for (const Option& option : options)
        m_options->addItem(option.words, toEditable(option.value));
    if (chosen.isValid())
        choose(chosen.toString());
}

void ChoiceControl::choose(const QString& value)
{
    select(m_options, value, value.isEmpty() ? tr("None chosen") : tr("Not available: %1").arg(value));
}

void ChoiceControl::load(const PolicyDocument& document)
{
    choose(editableText(document.valueOf(m_field)));
}

std::string ChoiceControl::value() const
{
    return json::encode(fromEditable(m_options->currentData().toString()));
}

} // namespace mayfly::editor
