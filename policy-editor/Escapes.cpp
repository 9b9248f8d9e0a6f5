#include "policy-editor/Escapes.h"

#include <QRegularExpression>

namespace mayfly::editor {
namespace {

/// Controls, direction changes, unassigned code points, and all spaces and separators but the plain space.
constexpr auto unseen = uR"((?! )[\p{C}\p{Z}])";

template <class Replacement>
QString withEach(const QRegularExpression& pattern, const QString& text, Replacement replacement)
{
    QString changed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        changed += text.sliced(done, match.capturedStart() - done) + replacement(match.captured());
        done = match.capturedEnd();
    }
    return changed + text.sliced(done);
}

QString asEscapes(const QString& characters)
{
    QString escapes;
    for (const QChar unit : characters)
        escapes += "\\u" + QString::number(unit.unicode(), 16).rightJustified(4, u'0');
    return escapes;
}

} // namespace

QString toEditable(const std::string& text)
{
    static const QRegularExpression unseenOrMisleading(QString::fromUtf16(unseen) +
                                                       R"(|\\(?=u[[:xdigit:]]{4}))");
    // The space keeps Qt from dropping a byte-order mark at the start.
    return withEach(unseenOrMisleading, QString::fromStdString(" " + text).sliced(1), asEscapes);
}

std::string fromEditable(const QString& text)
{
    static const QRegularExpression escape(R"(\\u[[:xdigit:]]{4})");
    const auto unit = [](const QString& match) { return QChar(match.sliced(2).toUShort(nullptr, 16)); };
    return withEach(escape, text, unit).toStdString();
}

QString toEditableJson(const std::string& json)
{
    static const QRegularExpression unseenInStrings(R"((?![\t\r\n]))" + QString::fromUtf16(unseen));
    return withEach(unseenInStrings, QString::fromStdString(json), asEscapes);
}

} // namespace mayfly::editor
