#pragma once

#include "ui/Highlighter.h"
#include "ui/RunOrder.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace mayfly::ui {

/// A few lines of Python, JavaScript or shell, to be run as they stand.
class SnippetEditor : public QWidget {
    Q_OBJECT

public:
    SnippetEditor();

    [[nodiscard]] Snippet snippet() const;
    /// Undo brings back what it replaces.
    void setSnippet(const Snippet& snippet);

signals:
    void changed();

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void breakLine();

    QComboBox* m_language;
    QPlainTextEdit* m_text;
    Highlighter* m_highlighter;
};

} // namespace mayfly::ui
