#pragma once

#include "ui/Controls.h"
#include "ui/OutputView.h"

class QLineEdit;

namespace mayfly::ui {

/// An OutputView with a search bar, and a count of the lines that it no longer has.
class OutputPane : public QWidget {
    Q_OBJECT

public:
    OutputPane();

    [[nodiscard]] OutputView& view() const { return *m_view; }

    QAction* const find = makeAction(this, "find", tr("Fi&nd in Output"), QKeySequence::Find);
    QAction* const findNext = makeAction(this, "findNext", tr("Find Ne&xt"), QKeySequence::FindNext);
    QAction* const findPrevious =
        makeAction(this, "findPrevious", tr("Find Pre&vious"), QKeySequence::FindPrevious);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Direction { FromHere, Forward, Backward };

    void search(Direction direction);

    OutputView* m_view = new OutputView;
    QWidget* m_bar = new QWidget;
    QLineEdit* m_wanted;
    QLabel* m_matches = plainLabel("matches", {}, Emphasis::Muted);
};

} // namespace mayfly::ui
