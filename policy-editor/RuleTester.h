#pragma once

#include "policy/Policy.h"
#include "ui/NoteList.h"

class QLineEdit;

namespace mayfly::editor {

/// Says what a policy would do with a connection, by the engine's own rules. It looks nothing up.
class RuleTester : public QWidget {
    Q_OBJECT

public:
    RuleTester();

    /// It may be an unfinished draft.
    void setPolicy(Policy policy);

private:
    [[nodiscard]] ui::Notes answer() const;
    [[nodiscard]] ui::Notes answerWhenListed(const NetworkException& exception) const;

    Policy m_policy;
    QLineEdit* m_destination;
    QLineEdit* m_address;
    ui::NoteList* m_answer = new ui::NoteList("ruleAnswer");
};

} // namespace mayfly::editor
