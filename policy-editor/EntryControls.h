#pragma once

#include "policy-editor/FieldControl.h"

class QGridLayout;
class QPushButton;
class QVBoxLayout;

namespace mayfly::editor {

/// For a field that is a list of records, or an object whose keys the author chooses: a row for each entry,
/// with a button named `remove`, and one named `add` below them.
class EntriesControl : public FieldControl {
    Q_OBJECT

public:
    void load(const PolicyDocument& document) override;
    [[nodiscard]] std::string value() const override;
    /// Goes to the first thing that is yet to be filled in.
    void takeFocus() override;

protected:
    /// A key, which is empty in a list, and its value in JSON.
    using Entry = std::pair<std::string, std::string>;
    /// Reads a row's widgets. Empty for a row that is still blank.
    using RowReader = std::function<std::optional<Entry>()>;

    EntriesControl(const PolicyField& field, const QString& addWords);
    /// A new row has no key, and null as its value.
    virtual RowReader fillRow(QGridLayout* row, const std::string& key, const json::Reader& value) = 0;

private:
    QWidget* addRow(const std::string& key, const json::Reader& value);

    QVBoxLayout* m_column;
    QPushButton* m_add;
    std::vector<std::pair<QWidget*, RowReader>> m_rows;
};

class VariablesControl : public EntriesControl {
    Q_OBJECT

public:
    explicit VariablesControl(const PolicyField& field);

private:
    RowReader fillRow(QGridLayout* row, const std::string& key, const json::Reader& value) override;
};

class LooseningsControl : public EntriesControl {
    Q_OBJECT

public:
    explicit LooseningsControl(const PolicyField& field);

private:
    RowReader fillRow(QGridLayout* row, const std::string& key, const json::Reader& value) override;
};

class RecordsControl : public EntriesControl {
    Q_OBJECT

public:
    RecordsControl(const PolicyField& field, const QString& addWords);

private:
    /// Gives the part's value in JSON.
    using PartReader = std::function<std::string()>;

    RowReader fillRow(QGridLayout* row, const std::string& key, const json::Reader& value) override;
    std::pair<QWidget*, PartReader> inputFor(const field::Part& part, const json::Reader& value);
};

} // namespace mayfly::editor
