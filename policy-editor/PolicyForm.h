#pragma once

#include "policy-editor/Assessment.h"
#include "policy-editor/FieldControl.h"
#include "ui/NoteList.h"

class QLabel;
class QGridLayout;
class QPushButton;
class QScrollArea;

namespace mayfly::editor {

/// A control for every field, in sections, each with its help and what there is to say about its value.
class PolicyForm : public QWidget {
    Q_OBJECT

public:
    /// A line at the end of a section that is not a field.
    struct Aid {
        field::Section section{};
        QString label;
        QWidget* widget = nullptr;
    };

    explicit PolicyForm(const std::vector<Aid>& aids);

    /// `afresh` also clears what is half typed. Otherwise a control that has the value already is left alone.
    void load(const PolicyDocument& document, bool afresh);
    void offerImages(const std::vector<InstalledImage>& images);
    void annotate(const Assessment& assessment);
    /// Brings the field into view, with the focus.
    void goTo(const std::string& key);

signals:
    /// `value` is JSON.
    void edited(const mayfly::PolicyField& field, const std::string& value);
    void reasonWanted(const mayfly::PolicyField& field);

private:
    struct Row {
        const PolicyField* field;
        FieldControl* control;
        ui::NoteList* notes;
        QPushButton* giveReason;
    };

    void addSection(QGridLayout* grid, const PolicySection& section, const std::vector<Aid>& aids);
    void addField(QGridLayout* grid, const PolicyField& field);
    [[nodiscard]] ui::Notes notesOn(const PolicyField& field, const Assessment& assessment) const;
    [[nodiscard]] QLabel* lineLabel(const QString& text) const;
    void followScrolling();

    QComboBox* m_sections;
    QScrollArea* m_area;
    QList<QWidget*> m_headings;
    std::map<std::string, Row> m_rows;
};

} // namespace mayfly::editor
