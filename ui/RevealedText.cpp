#include "ui/RevealedText.h"

#include "base/Text.h"
#include "mcp/Hidden.h"
#include "ui/Controls.h"

#include <QEvent>

namespace mayfly::ui {
namespace {

void writeRevealed(QTextCursor& end, std::string_view text, std::optional<Tone> tone)
{
    QTextCharFormat visible;
    if (tone)
        visible.setBackground(theme::wash(*tone));
    QTextCharFormat hidden;
    hidden.setForeground(theme::colour(Colour::OnAccent));
    hidden.setBackground(theme::colour(Tone::Danger));
    for (const mcp::Stretch& stretch : mcp::stretchesOf(text))
        end.insertText(QString::fromStdString(stretch.text), stretch.hidden ? hidden : visible);
}

} // namespace

RevealedText::RevealedText(const char* name, const QString& spokenName)
{
    setObjectName(QLatin1String(name));
    setAccessibleName(spokenName);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFrameShape(NoFrame);
}

void RevealedText::present(Passages passages)
{
    m_passages = std::move(passages);
    write();
}

void RevealedText::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        write();
}

void RevealedText::write()
{
    // Each passage is a paragraph or two to lay out, however short it is.
    constexpr int64_t costOfAPassage = 100;
    QTextCharFormat ours;
    ours.setFontWeight(QFont::Bold);
    ours.setForeground(theme::colour(Colour::Muted));
    clear();
    QTextCursor end(document());
    end.beginEditBlock();
    int64_t room = mostBytes;
    int64_t leftOut = 0;
    for (const Passage& passage : m_passages) {
        const std::string_view fitting = std::string_view(passage.text).substr(0, std::max<int64_t>(room, 0));
        leftOut += std::ssize(passage.text) - std::ssize(fitting);
        if (room <= 0)
            continue;
        room -= std::ssize(fitting) + costOfAPassage;
        if (!end.atStart())
            end.insertText(QString(passage.heading.isEmpty() ? 1 : 2, u'\n'), {});
        if (!passage.heading.isEmpty())
            end.insertText(passage.heading + u'\n', ours);
        writeRevealed(end, fitting, passage.tone);
    }
    ours.setForeground(theme::colour(Tone::Caution));
    if (leftOut > 0)
        end.insertText(
            "\n\n" + tr("Another %1 is not shown here. The exchange has it all.").arg(shownSize(leftOut)),
            ours);
    end.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace mayfly::ui
