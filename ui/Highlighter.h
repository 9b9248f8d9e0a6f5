#pragma once

#include "ui/Theme.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace mayfly::ui {

enum class Language { Python, JavaScript, Shell };

/// Colours keywords, numbers, strings and comments. It is a reading aid, and no parser.
class Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setLanguage(Language language);

protected:
    void highlightBlock(const QString& line) override;

private:
    /// A string or comment that may go on over several lines.
    struct Fence {
        QString opening;
        QString closing;
        Colour colour{};
    };

    qsizetype colourFenced(const QString& line, qsizetype start, qsizetype contentStart, int fence);
    void paint(qsizetype start, qsizetype length, Colour colour);

    QRegularExpression m_token;
    QList<Fence> m_fences;
};

} // namespace mayfly::ui
