#pragma once

#include "policy/PolicyDocument.h"

#include <QComboBox>

class QLineEdit;

namespace mayfly::editor {

/// Edits one field. It speaks JSON, so that a mistake goes into the draft and is judged there like any other.
/// The widget that takes the input has the field's key as its object name; further ones add to that, as in
/// `limits.memory_mib.unit`.
class FieldControl : public QWidget {
    Q_OBJECT

public:
    /// Of the class that suits the field's kind.
    static FieldControl* make(const PolicyField& field);

    virtual void load(const PolicyDocument& document) = 0;
    /// In canonical JSON, read from the widgets.
    [[nodiscard]] virtual std::string value() const = 0;
    virtual void takeFocus() { setFocus(); }

signals:
    /// By the user, and not by `load`.
    void edited();

protected:
    explicit FieldControl(const PolicyField& field);

    /// Names the widget after the field, or after a part of it.
    template <class Widget>
    Widget* named(Widget* widget, const QString& part = {}, const QString& spokenPart = {}) const
    {
        name(widget, part, spokenPart);
        return widget;
    }

    QLineEdit* makeLine(const QString& part = {}, const QString& spokenPart = {});
    QComboBox* makeDropDown(const QString& part = {}, const QString& spokenPart = {});
    /// Side by side. The first takes the focus.
    void layOut(const QList<QWidget*>& widgets);

    /// A string as it is edited. Anything else as its JSON, and null as nothing.
    static QString editableText(const json::Reader& value);
    /// Adds the option if it is not there, so that a mistake is shown and not replaced.
    static void select(QComboBox* options, const QString& value, const QString& wordsIfNew);

    const PolicyField& m_field;

private:
    void name(QWidget* widget, const QString& part, const QString& spokenPart) const;
};

class ChoiceControl : public FieldControl {
    Q_OBJECT

public:
    struct Option {
        std::string value;
        QString words;
    };

    ChoiceControl(const PolicyField& field, const std::vector<Option>& options);

    /// Keeps the choice.
    void offer(const std::vector<Option>& options);
    void load(const PolicyDocument& document) override;
    [[nodiscard]] std::string value() const override;

private:
    void choose(const QString& value);

    QComboBox* m_options = makeDropDown();
};

} // namespace mayfly::editor
