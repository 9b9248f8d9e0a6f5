#pragma once

#include "base/Result.h"
#include "ui/Controls.h"
#include "ui/Theme.h"

namespace mayfly::ui {

/// One piece of news in a shape, a word and a colour, with its explanation. Hidden until it has some.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(const char* name);

    void addButton(QAction* action);
    /// Gives it a button that hides it.
    void makeDismissible();
    void tell(Tone tone, const QString& heading, const QString& explanation);
    /// Shows the cause and any cure.
    void tell(const QString& whatFailed, const Error& error);

protected:
    void paintEvent(QPaintEvent*) override;

private:
    Tone m_tone{};
    Glyph* m_shape = new Glyph(20);
    QLabel* m_heading = plainLabel("heading", {}, Emphasis::Strong);
    QLabel* m_explanation = plainLabel("explanation");
};

} // namespace mayfly::ui
