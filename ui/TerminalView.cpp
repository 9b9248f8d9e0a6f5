#include "ui/TerminalView.h"

#include "ui/Controls.h"
#include "ui/TerminalPainter.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollBar>

namespace mayfly::ui {
namespace {

constexpr size_t terminalSliceBytes = 512;
constexpr Seconds longestLag{3};
constexpr size_t keptWhenSkipping = 16 * kib;
constexpr Milliseconds terminalTurn{8};
constexpr Milliseconds terminalFrame{25};

} // namespace

TerminalView::TerminalView(QWidget* parent)
    : QAbstractScrollArea(parent)
{
    setObjectName("terminal");
    setAccessibleName(tr("Terminal"));
    setAccessibleDescription(tr("Keys go to the tool. Shift+Esc leaves the terminal."));
    setFont(fixedFont());
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled);
    // Always there, so that the first line to scroll off does not change the tool's width.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setCursor(Qt::IBeamCursor);
    addCommands();

    connect(&m_catchingUp, &QTimer::timeout, this, &TerminalView::catchUp);
    m_refreshing.setSingleShot(true);
    m_refreshing.setInterval(terminalFrame);
    connect(&m_refreshing, &QTimer::timeout, this, &TerminalView::refresh);
}

void TerminalView::addCommands()
{
    m_copy = makeAction(this, "copyFromTerminal", tr("&Copy"),
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_C, Qt::CTRL | Qt::Key_Insert});
    m_paste = makeAction(this, "pasteIntoTerminal", tr("&Paste"),
                         {Qt::CTRL | Qt::SHIFT | Qt::Key_V, Qt::SHIFT | Qt::Key_Insert});
    QAction* selectAll =
        makeAction(this, "selectAllInTerminal", tr("Select &all"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A});
    QAction* leave =
        makeAction(this, "leaveTerminal", tr("&Leave the terminal"), {Qt::SHIFT | Qt::Key_Escape});
    m_copy->setEnabled(false);
    connect(m_copy, &QAction::triggered, this,
            [this] { QApplication::clipboard()->setText(selectedText()); });
    connect(m_paste, &QAction::triggered, this, [this] {
        m_emulator->paste(QApplication::clipboard()->text().toStdString());
        sendKeys();
    });
    connect(selectAll, &QAction::triggered, this, [this] {
        select({m_emulator->grid().firstLine(), 0}, {m_emulator->grid().endLine(), 0});
    });
    connect(leave, &QAction::triggered, this, [this] { focusNextChild(); });
    for (QAction* action : {m_copy, m_paste, selectAll, leave}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        addAction(action);
    }
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void TerminalView::feed(std::string_view bytes)
{
    if (m_backlog.empty())
        m_patience = longestLag;
    for (size_t at = 0; at < bytes.size(); at += terminalSliceBytes)
        m_backlog.emplace_back(std::string(bytes.substr(at, terminalSliceBytes)));
    m_catchingUp.start();
}

void TerminalView::reset()
{
    m_backlog.clear();
    m_emulator.emplace(terminalSize());
    select({}, {});
    refresh();
}

void TerminalView::fixTerminalSize(TerminalSize size)
{
    m_sizeIsFixed = true;
    m_backlog.emplace_back(size);
    m_catchingUp.start();
}

void TerminalView::setReadOnly(bool readOnly)
{
    m_readOnly = readOnly;
    m_paste->setEnabled(!readOnly);
    viewport()->update();
}

QString TerminalView::text() const
{
    return QString::fromStdU32String(m_emulator->text());
}

QString TerminalView::selectedText() const
{
    const auto [from, to] = std::minmax(m_anchor, m_selectionEnd);
    return QString::fromStdU32String(m_emulator->grid().text(from, to));
}

/// A few bytes can ask for much drawing, and the user who pressed Ctrl+C should not have to sit through it.
void TerminalView::skipAhead()
{
    const auto kept = static_cast<ptrdiff_t>(keptWhenSkipping / terminalSliceBytes);
    if (m_sizeIsFixed || !m_patience.passed() || std::ssize(m_backlog) <= 2 * kept)
        return;
    m_backlog.erase(m_backlog.begin(), m_backlog.end() - kept);
    // CAN ends any sequence that was cut in two.
    m_backlog.emplace_front("\x18\x1b[m\r\n" +
                            tr("[Output was skipped. The evidence has it all.]").toStdString() + "\r\n");
}

void TerminalView::catchUp()
{
    skipAhead();
    const bool wasAlternate = m_emulator->modes().alternateScreen;
    for (const Deadline turn = terminalTurn; !m_backlog.empty() && !turn.passed(); m_backlog.pop_front()) {
        if (const auto* bytes = std::get_if<std::string>(&m_backlog.front())) {
            m_emulator->write(*bytes);
        } else if (const auto size = std::get<TerminalSize>(m_backlog.front()); size != terminalSize()) {
            m_emulator->resize(size);
            fit();
        }
    }
    if (m_backlog.empty())
        m_catchingUp.stop();
    if (m_emulator->modes().alternateScreen != wasAlternate)
        select({}, {});
    if (!m_refreshing.isActive())
        m_refreshing.start();
    sendInput();
}

/// Fits the terminal to the widget, or if its size is fixed, the type.
void TerminalView::fit()
{
    m_font = font();
    const auto room = [this] { return TerminalPainter::capacity(m_font, viewport()->size()); };
    if (m_sizeIsFixed) {
        constexpr int smallestType = 5;
        for (int pixels = QFontInfo(m_font).pixelSize();
             pixels >= smallestType &&
             (room().columns < terminalSize().columns || room().rows < terminalSize().rows);
             --pixels)
            m_font.setPixelSize(pixels);
    } else if (room() != terminalSize()) {
        m_emulator->resize(room());
        emit resized(terminalSize());
    }
}

/// Follows the end, unless the user has scrolled away from it: then the same lines stay in view.
void TerminalView::refresh()
{
    QScrollBar* bar = verticalScrollBar();
    const terminal::Grid& grid = m_emulator->grid();
    const int64_t wanted = bar->value() == bar->maximum() ? grid.topLine() : firstShownLine();
    m_firstLine = grid.firstLine();
    bar->setPageStep(static_cast<int>(terminalSize().rows));
    bar->setMaximum(static_cast<int>(grid.topLine() - m_firstLine));
    bar->setValue(static_cast<int>(std::max<int64_t>(wanted - m_firstLine, 0)));
    viewport()->update();
}

int64_t TerminalView::firstShownLine() const
{
    const QScrollBar* bar = verticalScrollBar();
    return bar->value() == bar->maximum() ? m_emulator->grid().topLine() : m_firstLine + bar->value();
}

void TerminalView::sendInput()
{
    if (const std::string input = m_emulator->takeInput(); !input.empty() && !m_readOnly)
        emit typed(input);
}

void TerminalView::select(terminal::Place anchor, terminal::Place end)
{
    m_anchor = anchor;
    m_selectionEnd = end;
    m_copy->setEnabled(anchor != end);
    viewport()->update();
}

void TerminalView::resizeEvent(QResizeEvent*)
{
    fit();
    refresh();
}

void TerminalView::paintEvent(QPaintEvent*)
{
    TerminalPainter painter(viewport(), m_font, *m_emulator, firstShownLine());
    const auto [from, to] = std::minmax(m_anchor, m_selectionEnd);
    painter.drawLines(from, to);
    if (m_emulator->modes().cursorVisible && (!m_readOnly || m_sizeIsFixed))
        painter.drawCursor(hasFocus() && !m_readOnly);
}

} // namespace mayfly::ui
