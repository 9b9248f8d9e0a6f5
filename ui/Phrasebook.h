#pragma once

#include <QCoreApplication>
#include <QMultiHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace mayfly::ui {

/// Translates what the engine says, which arrives as finished English, by finding the templates that it was
/// made from. What matches none stays as it is. The time is linear in the text, which may be hostile.
class Phrasebook {
    Q_DECLARE_TR_FUNCTIONS(mayfly::ui::Phrasebook)

public:
    /// In both, %1 stands for a name, which is kept, and %L1 for wording, which is translated in turn.
    void add(const QString& source, const QString& translation);

    [[nodiscard]] QString translate(const QString& text) const;

private:
    struct Phrase {
        /// The text around the placeholders.
        QStringList literals;
        QList<bool> takesWording;
        QString translation;
        qsizetype length = 0;
        /// All of a finding's sentences, where other phrases are one clause.
        bool isFinding = false;
        /// So short that text from elsewhere could match it by chance.
        bool isVague = false;

        [[nodiscard]] std::optional<QStringList> argumentsIn(const QString& text) const;
    };
    struct Match {
        const Phrase* phrase;
        QStringList arguments;
    };

    [[nodiscard]] QString ofClauses(const QString& text, int depth) const;
    [[nodiscard]] QString ofClause(const QString& clause, int depth) const;
    [[nodiscard]] std::optional<Match> bestMatch(const QString& text, bool asFinding) const;
    [[nodiscard]] std::optional<QString> filledIn(Match match, int depth) const;
    static QString ofNames(QString names, bool inFinding);

    std::vector<Phrase> m_phrases;
    /// Each phrase is filed under its longest word.
    QMultiHash<QString, size_t> m_index;
};

} // namespace mayfly::ui
