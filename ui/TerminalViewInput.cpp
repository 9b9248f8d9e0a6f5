#include "ui/TerminalPainter.h"
#include "ui/TerminalView.h"

#include <QAction>
#include <QKeyEvent>
#include <QScrollBar>

#include <map>

// The keyboard and the mouse of TerminalView.
namespace mayfly::ui {
namespace {

VTermModifier modifiersOf(const QInputEvent& event)
{
    const auto held = [&](Qt::KeyboardModifier key, int meaning) {
        return event.modifiers().testFlag(key) ? meaning : 0;
    };
    return static_cast<VTermModifier>(held(Qt::ShiftModifier, VTERM_MOD_SHIFT) |
                                      held(Qt::AltModifier, VTERM_MOD_ALT) |
                                      held(Qt::ControlModifier, VTERM_MOD_CTRL));
}

/// The bytes of a key that libvterm would either not know, or encode in a way that few programs read.
std::string bytesOf(const QKeyEvent& event)
{
    const int key = event.key();
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    std::string bytes = event.text().toStdString();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        bytes = "\r";
    else if (key == Qt::Key_Backspace)
        bytes = control ? "\b" : "\x7f";
    else if (key == Qt::Key_Escape)
        bytes = "\x1b";
    else if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        bytes = key == Qt::Key_Tab ? "\t" : "\x1b[Z";
    else if (control && (key == Qt::Key_Space || (key >= Qt::Key_At && key <= Qt::Key_Underscore)))
        bytes.assign(1, static_cast<char>(key % 32));
    return !bytes.empty() && event.modifiers().testFlag(Qt::AltModifier) ? "\x1b" + bytes : bytes;
}

VTermKey specialKeyOf(int key)
{
    static const std::map<int, VTermKey> keys{
        {Qt::Key_Up, VTERM_KEY_UP},         {Qt::Key_Down, VTERM_KEY_DOWN},
        {Qt::Key_Left, VTERM_KEY_LEFT},     {Qt::Key_Right, VTERM_KEY_RIGHT},
        {Qt::Key_Insert, VTERM_KEY_INS},    {Qt::Key_Delete, VTERM_KEY_DEL},
        {Qt::Key_Home, VTERM_KEY_HOME},     {Qt::Key_End, VTERM_KEY_END},
        {Qt::Key_PageUp, VTERM_KEY_PAGEUP}, {Qt::Key_PageDown, VTERM_KEY_PAGEDOWN}};
    if (key >= Qt::Key_F1 && key <= Qt::Key_F12)
        return static_cast<VTermKey>(VTERM_KEY_FUNCTION(key - Qt::Key_F1 + 1));
    return keys.contains(key) ? keys.at(key) : VTERM_KEY_NONE;
}

/// xterm's number for it. The right button is kept for the menu.
int terminalButtonOf(const QMouseEvent& event)
{
    return event.button() == Qt::LeftButton ? 1 : event.button() == Qt::MiddleButton ? 2 : 0;
}

bool partsWords(const terminal::Cell& cell)
{
    return cell.width > 0 &&
           std::u32string_view(U" \"'`()[]{}<>,;|").find(cell.characters[0]) != std::u32string_view::npos;
}

} // namespace

bool TerminalView::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress) {
        // Taken here, before the window's shortcuts and the Tab order can have them.
        if (auto* key = static_cast<QKeyEvent*>(event); belongsToTool(*key)) {
            if (type == QEvent::KeyPress)
                keyPressEvent(key);
            key->accept();
            return true;
        }
    }
    const bool handled = QAbstractScrollArea::event(event);
    if (type == QEvent::FontChange && isVisible())
        fit();
    if (type == QEvent::FontChange || type == QEvent::FocusIn || type == QEvent::FocusOut)
        refresh();
    return handled;
}

bool TerminalView::belongsToTool(const QKeyEvent& key) const
{
    const bool isTheConsoles = key.modifiers() == (Qt::ControlModifier | Qt::ShiftModifier) &&
                               key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z;
    return !m_readOnly && !isTheConsoles && std::ranges::none_of(actions(), [&](const QAction* action) {
        return action->shortcuts().contains(QKeySequence(key.keyCombination()));
    });
}

void TerminalView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (event->modifiers() == Qt::ShiftModifier && (key == Qt::Key_PageUp || key == Qt::Key_PageDown)) {
        verticalScrollBar()->triggerAction(key == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                 : QScrollBar::SliderPageStepAdd);
    } else if (!belongsToTool(*event)) {
        if (event->matches(QKeySequence::Copy))
            m_copy->trigger();
        else
            QAbstractScrollArea::keyPressEvent(event);
    } else if (const VTermKey special = specialKeyOf(key); special != VTERM_KEY_NONE) {
        m_emulator->press(special, modifiersOf(*event));
        sendKeys();
    } else if (const std::string bytes = bytesOf(*event); !bytes.empty()) {
        m_emulator->type(bytes);
        sendKeys();
    }
}

void TerminalView::inputMethodEvent(QInputMethodEvent* event)
{
    m_emulator->type(event->commitString().toStdString());
    sendInput();
}

void TerminalView::sendKeys()
{
    select({}, {});
    verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    sendInput();
}

terminal::Place TerminalView::placeAt(QPointF point) const
{
    const QPointF cell = TerminalPainter::cellAt(m_font, point);
    return {firstShownLine() + qFloor(cell.y()), std::max(qRound(cell.x()), 0)};
}

/// False if the mouse is the user's, which it always is with Shift. Button 0 is a movement.
bool TerminalView::reportMouse(const QSinglePointEvent& event, int button, bool down)
{
    if (m_readOnly || !m_emulator->modes().wantsMouse || event.modifiers().testFlag(Qt::ShiftModifier))
        return false;
    const QPointF cell = TerminalPainter::cellAt(m_font, event.position());
    const auto within = [](qreal position, int64_t count) {
        return std::clamp(qFloor(position), 0, static_cast<int>(count) - 1);
    };
    m_emulator->moveMouse({within(cell.y(), terminalSize().rows), within(cell.x(), terminalSize().columns)},
                          modifiersOf(event));
    if (button != 0)
        m_emulator->pressMouse(button, down, modifiersOf(event));
    sendInput();
    return true;
}

void TerminalView::mousePressEvent(QMouseEvent* event)
{
    if (!reportMouse(*event, terminalButtonOf(*event), true) && event->button() == Qt::LeftButton)
        select(placeAt(event->position()), placeAt(event->position()));
}

void TerminalView::mouseMoveEvent(QMouseEvent* event)
{
    if (reportMouse(*event, 0, false) || !event->buttons().testFlag(Qt::LeftButton))
        return;
    if (const qreal y = event->position().y(); y < 0 || y > viewport()->height())
        verticalScrollBar()->triggerAction(y < 0 ? QScrollBar::SliderSingleStepSub
                                                 : QScrollBar::SliderSingleStepAdd);
    select(m_anchor, placeAt(event->position()));
}

void TerminalView::mouseReleaseEvent(QMouseEvent* event)
{
    reportMouse(*event, terminalButtonOf(*event), false);
}

void TerminalView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (reportMouse(*event, terminalButtonOf(*event), true))
        return;
    const int64_t line = placeAt(event->position()).line;
    const std::vector<terminal::Cell>& cells = m_emulator->grid().line(line).cells;
    const auto clicked =
        cells.begin() + std::clamp<int64_t>(qFloor(TerminalPainter::cellAt(m_font, event->position()).x()), 0,
                                            std::ssize(cells));
    const auto first = std::find_if(std::make_reverse_iterator(clicked), cells.rend(), partsWords).base();
    const auto last = std::find_if(clicked, cells.end(), partsWords);
    select({line, static_cast<int>(first - cells.begin())}, {line, static_cast<int>(last - cells.begin())});
}

void TerminalView::wheelEvent(QWheelEvent* event)
{
    constexpr int anglePerLine = QWheelEvent::DefaultDeltasPerStep / 3;
    m_wheelRest += event->angleDelta().y();
    const bool up = m_wheelRest > 0;
    for (; std::abs(m_wheelRest) >= anglePerLine; m_wheelRest -= up ? anglePerLine : -anglePerLine) {
        if (reportMouse(*event, up ? 4 : 5, true))
            continue;
        // A full-screen program has no scrollback, and scrolls by itself.
        if (m_emulator->modes().alternateScreen)
            m_emulator->press(up ? VTERM_KEY_UP : VTERM_KEY_DOWN, VTERM_MOD_NONE);
        else
            verticalScrollBar()->triggerAction(up ? QScrollBar::SliderSingleStepSub
                                                  : QScrollBar::SliderSingleStepAdd);
    }
    sendInput();
}

} // namespace mayfly::ui
