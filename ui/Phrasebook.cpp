#include "ui/Phrasebook.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace mayfly::ui {
namespace {

constexpr qsizetype longestTranslated = 4000;
constexpr int deepestWording = 4;

const QRegularExpression& placeholderPattern()
{
    static const QRegularExpression pattern(R"(%(L?)(\d))");
    return pattern;
}

QStringList wordsIn(const QString& text)
{
    static const QRegularExpression between(R"([^\w%]+)");
    return text.split(between, Qt::SkipEmptyParts);
}

bool looksLikeOneName(const QString& text)
{
    return !text.contains(u' ') || text.startsWith(u'/');
}

} // namespace

void Phrasebook::add(const QString& source, const QString& translation)
{
    Phrase phrase{.literals = source.split(placeholderPattern()),
                  .translation = translation,
                  .length = source.size(),
                  .isFinding = source.endsWith(u'.')};
    for (const QRegularExpressionMatch& each : placeholderPattern().globalMatch(source))
        phrase.takesWording << (each.capturedLength(1) > 0);
    QStringList words = wordsIn(source);
    words.removeIf([](const QString& word) { return word.contains(u'%'); });
    phrase.isVague = words.size() < (phrase.literals.first().isEmpty() ? 3 : 2);
    if (!words.isEmpty())
        m_index.insert(std::ranges::max(words, {}, &QString::size), m_phrases.size());
    m_phrases.push_back(std::move(phrase));
}

QString Phrasebook::translate(const QString& text) const
{
    if (m_phrases.empty() || text.size() > longestTranslated)
        return text;
    if (const auto finding = bestMatch(text, true))
        return filledIn(*finding, 0).value_or(text);
    return ofClauses(text, 0);
}

QString Phrasebook::ofClauses(const QString& text, int depth) const
{
    // As in translations/engine_text.py. What is in brackets or quotes stays together.
    static const QRegularExpression clauseEnd(
        R"re(\([^()]*\)|"[^"]*"|([.:;] |\.?\n|\.$|(?<=\?) | \x{2192} ))re");
    if (depth > deepestWording)
        return text;
    QString translated;
    qsizetype start = 0;
    for (const QRegularExpressionMatch& end : clauseEnd.globalMatch(text)) {
        if (end.capturedLength(1) == 0)
            continue;
        const QString clause = text.sliced(start, end.capturedStart() - start);
        const bool isSubject = end.captured() == ": " && !clause.contains(u' ') && clause.isLower();
        translated += (isSubject ? clause : ofClause(clause, depth)) + end.captured();
        start = end.capturedEnd();
    }
    return translated + ofClause(text.sliced(start), depth);
}

QString Phrasebook::ofClause(const QString& clause, int depth) const
{
    static const QRegularExpression size(R"(^\d+\.\d [KMG]iB$)");
    // After a count or a field's place, or in brackets.
    static const QRegularExpression framed(R"(^(?|(\d+ )([^,]+)()|([\w.]+\[\d+\]\.)(.+)()|( \()(.+)(\)))$)");
    if (size.match(clause).hasMatch())
        return QString(clause).replace(u'.', QLocale().decimalPoint());
    if (const auto match = bestMatch(clause, false)) {
        if (const auto translated = filledIn(*match, depth))
            return *translated;
    }
    if (const auto parts = framed.match(clause); parts.hasMatch())
        return parts.captured(1) + ofClauses(parts.captured(2), depth + 1) + parts.captured(3);
    QStringList items = clause.split(", ");
    for (QString& item : items) {
        if (items.size() > 1 && !looksLikeOneName(item))
            item = ofClauses(item, depth + 1);
    }
    return items.join(", ");
}

std::optional<Phrasebook::Match> Phrasebook::bestMatch(const QString& text, bool asFinding) const
{
    QStringList words = wordsIn(text);
    words.removeDuplicates();
    std::optional<Match> best;
    for (const QString& word : words) {
        for (const size_t number : m_index.values(word)) {
            const Phrase& phrase = m_phrases[number];
            if (phrase.isFinding != asFinding || (best && best->phrase->length >= phrase.length))
                continue;
            if (auto arguments = phrase.argumentsIn(text))
                best = {&phrase, std::move(*arguments)};
        }
    }
    return best;
}

std::optional<QStringList> Phrasebook::Phrase::argumentsIn(const QString& text) const
{
    if (!text.startsWith(literals.first()) || !text.endsWith(literals.last()))
        return std::nullopt;
    QStringList arguments;
    qsizetype start = literals.first().size();
    for (qsizetype next = 1; next < literals.size(); ++next) {
        const qsizetype end = next + 1 == literals.size() ? text.size() - literals[next].size()
                                                          : text.indexOf(literals[next], start);
        if (end < start)
            return std::nullopt;
        arguments << text.sliced(start, end - start);
        if (isVague && !takesWording[next - 1] && !looksLikeOneName(arguments.last()))
            return std::nullopt;
        start = end + literals[next].size();
    }
    return start == text.size() ? std::optional(arguments) : std::nullopt;
}

std::optional<QString> Phrasebook::filledIn(Match match, int depth) const
{
    const Phrase& phrase = *match.phrase;
    for (qsizetype number = 0; QString & argument : match.arguments) {
        if (!phrase.takesWording[number++]) {
            argument = ofNames(argument, phrase.isFinding);
            continue;
        }
        const QString original = argument;
        argument = ofClauses(original, depth + 1);
        const bool isForeign = argument == original && original.contains(u' ') && !original.front().isDigit();
        if (phrase.isVague && isForeign)
            return std::nullopt;
    }
    // In one pass, since a name may itself hold %2.
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& each : placeholderPattern().globalMatch(phrase.translation)) {
        text += phrase.translation.sliced(done, each.capturedStart() - done) +
                match.arguments.value(each.captured(2).toInt() - 1);
        done = each.capturedEnd();
    }
    return text + phrase.translation.sliced(done);
}

/// Only the words with which the engine joins names, and only where they can hardly be part of one.
QString Phrasebook::ofNames(QString names, bool inFinding)
{
    struct Joint {
        QRegularExpression english;
        const char* wording;
    };
    static const Joint rest{QRegularExpression(R"(^(.+) and (\d+) more$)"), QT_TR_NOOP("%1 and %2 more")};
    static const std::array<Joint, 6> ofFindings{{
        {QRegularExpression("^The tool$"), /*: After "by" in a finding */ QT_TR_NOOP("The tool")},
        {QRegularExpression("^(.+) and many more$"), QT_TR_NOOP("%1 and many more")},
        {QRegularExpression(R"(^(?|([/~].*) and ([/~].*)|([^/~].*) and (\S+(?: on /\S*)?))$)"),
         QT_TR_NOOP("%1 and %2")},
        {QRegularExpression(R"((?<![^ ])(\w++) on (/))"), QT_TR_NOOP("%1 on %2")},
        {QRegularExpression(R"(\(as ([\w -]+)\))"), QT_TR_NOOP("(as %1)")},
        {QRegularExpression("^the name (.+)"), QT_TR_NOOP("the name %1")},
    }};
    const auto reword = [&](const Joint& joint) {
        names.replace(joint.english, tr(joint.wording).replace(u'%', u'\\'));
    };
    reword(rest);
    if (inFinding)
        std::ranges::for_each(ofFindings, reword);
    return names;
}

} // namespace mayfly::ui
