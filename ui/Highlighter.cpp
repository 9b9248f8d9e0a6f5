#include "ui/Highlighter.h"

namespace mayfly::ui {

void Highlighter::setLanguage(Language language)
{
    QString comment = "#.*";
    QString keywords;
    switch (language) {
    case Language::Python:
        keywords =
            "and|as|assert|async|await|break|class|continue|def|del|elif|else|except|False|finally|for|from|"
            "global|if|import|in|is|lambda|None|nonlocal|not|or|pass|raise|return|True|try|while|with|yield";
        m_fences = {{R"(""")", R"(""")", Colour::Good}, {"'''", "'''", Colour::Good}};
        break;
    case Language::JavaScript:
        comment = "//.*";
        keywords =
            "async|await|break|case|catch|class|const|continue|default|delete|do|else|export|extends|false|"
            "finally|for|function|if|import|in|instanceof|let|new|null|of|return|switch|this|throw|true|try|"
            "typeof|undefined|var|while|yield";
        m_fences = {{"/*", "*/", Colour::Muted}, {"`", "`", Colour::Good}};
        break;
    case Language::Shell:
        comment = R"((?<!\S)#.*)";
        keywords = "case|do|done|elif|else|esac|exec|exit|export|fi|for|function|if|in|local|return|set|then|"
                   "trap|until|while";
        m_fences = {};
        break;
    }
    QStringList openings{"(?!)"};
    for (const Fence& fence : m_fences)
        openings << QRegularExpression::escape(fence.opening);
    m_token.setPattern(
        QString(R"((?<fence>%1)|(?<comment>%2)|(?<string>"(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?))"
                R"(|\b(?<keyword>%3)\b|\b\d[\w.]*)")
            .arg(openings.join(u'|'), comment, keywords));
    rehighlight();
}

void Highlighter::highlightBlock(const QString& line)
{
    setCurrentBlockState(-1);
    const int openFence = previousBlockState();
    qsizetype position =
        openFence >= 0 && openFence < m_fences.size() ? colourFenced(line, 0, 0, openFence) : 0;
    while (position < line.size()) {
        const QRegularExpressionMatch token = m_token.match(line, position);
        if (!token.hasMatch() || token.capturedLength() == 0)
            return;
        position = token.capturedEnd();
        if (token.hasCaptured(u"fence")) {
            const auto fence = std::ranges::find(m_fences, token.captured(), &Fence::opening);
            position = colourFenced(line, token.capturedStart(), position,
                                    static_cast<int>(fence - m_fences.begin()));
            continue;
        }
        paint(token.capturedStart(), token.capturedLength(),
              token.hasCaptured(u"comment")   ? Colour::Muted
              : token.hasCaptured(u"string")  ? Colour::Good
              : token.hasCaptured(u"keyword") ? Colour::Accent
                                              : Colour::Caution);
    }
}

/// Gives the position after it.
qsizetype Highlighter::colourFenced(const QString& line, qsizetype start, qsizetype contentStart, int fence)
{
    const QString& closing = m_fences.at(fence).closing;
    const qsizetype found = line.indexOf(closing, contentStart);
    const qsizetype end = found < 0 ? line.size() : found + closing.size();
    paint(start, end - start, m_fences.at(fence).colour);
    setCurrentBlockState(found < 0 ? fence : -1);
    return end;
}

void Highlighter::paint(qsizetype start, qsizetype length, Colour colour)
{
    setFormat(static_cast<int>(start), static_cast<int>(length), theme::colour(colour));
}

} // namespace mayfly::ui
