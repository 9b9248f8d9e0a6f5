#pragma once

#include "ui/BehaviourWords.h"
#include "ui/Controls.h"

namespace mayfly::ui {

/// A shape, a heading and an explanation: as a quiet line beside what it is about, or in the middle of a
/// place that has nothing else to show.
class NoticeView : public QWidget {
public:
    enum class Form { Line, Placard };

    NoticeView(const char* name, Form form);

    void tell(const Notice& notice);

private:
    Glyph* m_shape;
    QLabel* m_heading = plainLabel("heading", {}, Emphasis::Strong);
    QLabel* m_explanation = paragraph("explanation", {}, Emphasis::Muted);
};

} // namespace mayfly::ui
