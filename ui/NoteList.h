#pragma once

#include "policy/Comparison.h"
#include "policy/Validation.h"

#include <QWidget>

namespace mayfly::ui {

struct Note {
    enum class Mark { Heading, Plain, Can, Cannot, Problem, Warning, Looser, Stricter, Changed };

    Mark mark{};
    QString text;
    /// In a quieter line below.
    QString detail;

    bool operator==(const Note&) const = default;
};

using Notes = QList<Note>;

/// Sentences about a policy, each with a shape that says how to take it.
class NoteList : public QWidget {
    Q_OBJECT

public:
    explicit NoteList(const char* name);

    /// Its accessible description is all of their text, a line each.
    void setNotes(const Notes& notes);

    /// These give a heading and its notes, or nothing if there are none.
    static Notes ofAbilities(const Policy& policy);
    static Notes ofRestrictions(const Policy& policy);
    static Notes ofRemarks(Note::Mark mark, const std::vector<PolicyRemark>& remarks);
    static Notes ofComparison(const Policy& before, const Policy& after);

private:
    Notes m_notes;
};

} // namespace mayfly::ui
