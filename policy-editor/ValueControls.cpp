#include "policy-editor/EntryControls.h"
#include "policy-editor/Escapes.h"
#include "ui/Controls.h"

#include <QCheckBox>
#include <QLayout>
#include <QLineEdit>
#include <QRegularExpression>

#include <cmath>

namespace mayfly::editor {
namespace {

class AmountControl : public FieldControl {
public:
    AmountControl(const PolicyField& field, field::Unit unit)
        : FieldControl(field)
        , m_unit(unit)
    {
        for (const field::Scale& scale : field::scalesOf(unit))
            m_scale->addItem(ui::worded(scale.name), qint64{scale.factor});
        m_number->setAlignment(Qt::AlignRight);
        m_number->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 12);
        m_scale->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 9);
        layOut({m_number, m_scale});
        m_scale->setHidden(m_scale->count() == 0);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    void load(const PolicyDocument& document) override
    {
        const json::Reader written = document.valueOf(m_field);
        const auto amount = written.integer();
        const int64_t factor = field::bestScale(amount.value_or(1), m_unit).factor;
        m_number->setText(amount ? QString::number(*amount / factor) : editableText(written));
        m_scale->setCurrentIndex(m_scale->findData(qint64{factor}));
    }

    [[nodiscard]] std::string value() const override
    {
        // No comma, which is a thousand to some and a fraction to others.
        static const QRegularExpression decimal(R"(^\s*-?(\d{1,15}(\.\d*)?|\.\d+)\s*$)");
        const QString typed = m_number->text().replace(locale().decimalPoint(), ".");
        if (!decimal.match(typed).hasMatch())
            return json::encode(fromEditable(m_number->text()));
        const double amount = typed.toDouble() * std::max(1.0, m_scale->currentData().toDouble());
        const bool whole = std::abs(amount - std::round(amount)) < 1e-6;
        return (whole ? QString::number(amount, 'f', 0)
                      : QString::number(amount, 'g', QLocale::FloatingPointShortest))
            .toStdString();
    }

private:
    field::Unit m_unit;
    QLineEdit* m_number = makeLine();
    QComboBox* m_scale = makeDropDown("unit", FieldControl::tr("unit"));
};

class SwitchControl : public FieldControl {
public:
    explicit SwitchControl(const PolicyField& field)
        : FieldControl(field)
    {
        layOut({m_box});
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(m_box, &QCheckBox::clicked, this, &FieldControl::edited);
    }

    void load(const PolicyDocument& document) override { m_box->setChecked(document.get<bool>(m_field)); }
    [[nodiscard]] std::string value() const override { return json::encode(m_box->isChecked()); }

private:
    QCheckBox* m_box = named(new QCheckBox);
};

class TextControl : public FieldControl {
public:
    explicit TextControl(const PolicyField& field)
        : FieldControl(field)
    {
        layOut({m_line});
    }

    void load(const PolicyDocument& document) override
    {
        m_line->setText(editableText(document.valueOf(m_field)));
        m_line->setCursorPosition(0);
    }

    [[nodiscard]] std::string value() const override { return json::encode(fromEditable(m_line->text())); }

protected:
    QLineEdit* m_line = makeLine();
};

class ExpiryControl : public TextControl {
public:
    explicit ExpiryControl(const PolicyField& field)
        : TextControl(field)
    {
        m_line->setPlaceholderText(FieldControl::tr("Never, or a date as YYYY-MM-DD"));
    }

    [[nodiscard]] std::string value() const override
    {
        return m_line->text().isEmpty() ? "null" : TextControl::value();
    }
};

class NamesControl : public TextControl {
public:
    explicit NamesControl(const PolicyField& field)
        : TextControl(field)
    {
        m_line->setPlaceholderText(FieldControl::tr("None. Put commas between names."));
    }

    void load(const PolicyDocument& document) override
    {
        m_line->setText(toEditable(join(document.get<std::vector<std::string>>(m_field))));
    }

    [[nodiscard]] std::string value() const override
    {
        return json::encode(split(fromEditable(m_line->text()), ", "));
    }
};

class ChoicesControl : public FieldControl {
public:
    ChoicesControl(const PolicyField& field, const std::vector<std::string>& options)
        : FieldControl(field)
    {
        QList<QWidget*> boxes;
        for (const std::string& option : options) {
            const QString words = ui::shownAsSentence(option);
            boxes << (m_boxes[option] = named(new QCheckBox(words), ui::shown(option), words));
            connect(m_boxes[option], &QCheckBox::clicked, this, &FieldControl::edited);
        }
        layOut(boxes);
        layout()->setAlignment(Qt::AlignLeft);
        layout()->setSpacing(16);
    }

    void load(const PolicyDocument& document) override
    {
        m_loaded = document.get<std::vector<std::string>>(m_field);
        for (const auto& [option, box] : m_boxes)
            box->setChecked(contains(m_loaded, option));
    }

    [[nodiscard]] std::string value() const override
    {
        std::vector<std::string> chosen = m_loaded;
        std::erase_if(chosen, [this](const std::string& option) {
            return !m_boxes.contains(option) || !m_boxes.at(option)->isChecked();
        });
        for (const auto& [option, box] : m_boxes) {
            if (box->isChecked() && !contains(chosen, option))
                chosen.push_back(option);
        }
        return json::encode(chosen);
    }

private:
    std::map<std::string, QCheckBox*> m_boxes;
    /// For the order in which the author wrote them.
    std::vector<std::string> m_loaded;
};

} // namespace

FieldControl* FieldControl::make(const PolicyField& field)
{
    const Overloaded controlFor{
        [&](const field::Amount& kind) { return new AmountControl(field, kind.unit); },
        [&](const field::Switch&) { return new SwitchControl(field); },
        [&](const field::Expiry&) { return new ExpiryControl(field); },
        [&](const field::Names&) { return new NamesControl(field); },
        [&](const field::Choices& kind) { return new ChoicesControl(field, kind.options); },
        [&](const field::Variables&) { return new VariablesControl(field); },
        [&](const field::Loosenings&) { return new LooseningsControl(field); },
        [&](const field::Exceptions&) { return new RecordsControl(field, tr("Add an Exception")); },
        [&](const field::Grants&) { return new RecordsControl(field, tr("Add a Grant")); },
        [&](const field::Text& kind) -> FieldControl* {
            if (kind.form == &field::imageDigest)
                return new ChoiceControl(field, {});
            return new TextControl(field);
        },
        [&](const field::Choice& kind) {
            std::vector<ChoiceControl::Option> options;
            for (const std::string& option : kind.options)
                options.push_back({option, ui::shownAsSentence(option)});
            return new ChoiceControl(field, options);
        },
    };
    return std::visit([&](const auto& kind) -> FieldControl* { return controlFor(kind); }, field.kind);
}

} // namespace mayfly::editor
