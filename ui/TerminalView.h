#pragma once

#include "base/Time.h"
#include "terminal/Emulator.h"

#include <QAbstractScrollArea>
#include <QTimer>

#include <deque>
#include <variant>

namespace mayfly::ui {

/// A terminal for a hostile tool, which can draw in it and do nothing else. While it has the focus, every key
/// goes to the tool but Shift+Esc, which leaves it, Ctrl+Shift with a letter, and those that copy, paste and
/// scroll.
class TerminalView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TerminalView(QWidget* parent = nullptr);

    /// Returns at once, however many the bytes: they are drawn a few milliseconds' worth at a time. Unless
    /// its size is fixed, a terminal that falls seconds behind skips ahead, and says so.
    void feed(std::string_view bytes);
    /// Forgets all that was fed.
    void reset();
    [[nodiscard]] bool isCatchingUp() const { return !m_backlog.empty(); }

    [[nodiscard]] TerminalSize terminalSize() const { return m_emulator->size(); }
    /// For a replay: from this point in what is fed, the size no longer follows the widget's. The type
    /// shrinks if it must.
    void fixTerminalSize(TerminalSize size);
    /// For a replay, or once the tool has ended: nothing is typed, and keys work as elsewhere.
    void setReadOnly(bool readOnly);

    /// The scrollback and the screen.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString selectedText() const;
    /// Copy, Paste and Select all, for a menu.
    [[nodiscard]] QList<QAction*> commands() const { return actions(); }

signals:
    /// Also carries the replies to a tool's questions, so a tool can cause any amount of it.
    void typed(const std::string& bytes);
    void resized(mayfly::TerminalSize size);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void resizeEvent(QResizeEvent*) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void addCommands();
    void skipAhead();
    void catchUp();
    void fit();
    void refresh();
    void sendInput();
    void sendKeys();
    void select(terminal::Place anchor, terminal::Place end);
    bool reportMouse(const QSinglePointEvent& event, int button, bool down);
    [[nodiscard]] bool belongsToTool(const QKeyEvent& key) const;
    [[nodiscard]] int64_t firstShownLine() const;
    [[nodiscard]] terminal::Place placeAt(QPointF point) const;

    std::optional<terminal::Emulator> m_emulator{std::in_place, TerminalSize()};
    std::deque<std::variant<std::string, TerminalSize>> m_backlog;
    Deadline m_patience = Deadline::never();
    QTimer m_catchingUp;
    QTimer m_refreshing;
    QFont m_font;
    /// The line that the scroll bar's zero stands for.
    int64_t m_firstLine = 0;
    terminal::Place m_anchor;
    terminal::Place m_selectionEnd;
    int m_wheelRest = 0;
    bool m_sizeIsFixed = false;
    bool m_readOnly = false;
    QAction* m_copy = nullptr;
    QAction* m_paste = nullptr;
};

} // namespace mayfly::ui
