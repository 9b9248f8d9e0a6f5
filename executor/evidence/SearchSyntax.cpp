#include "evidence/SearchSyntax.h"

#include "base/Text.h"

namespace mayfly::runs {
namespace {

constexpr size_t longestFilter = 16 * kib;

using Marks = std::initializer_list<std::string_view>;

// Filters are pasted from tickets and chats, which curl quotes and harden spaces.
const Marks spaceMarks{" ", "\t", "\r", "\n", "\u00a0"};
const Marks quoteMarks{"\"", "\u201c", "\u201d"};

class ClauseReader {
public:
    explicit ClauseReader(std::string_view text)
        : m_text(text)
    {
    }

    bool hasMore()
    {
        while (skip(spaceMarks)) {
        }
        return !atEnd();
    }

    Parsed<Clause> next()
    {
        Clause clause{.place = {m_at}};
        clause.negated = skip({"-", "!", "not ", "NOT "});
        if (clause.negated && !hasMore())
            return tl::unexpected(Mistake{{clause.place.begin, m_at}, "nothing follows it to leave out", ""});
        readField(clause);
        do {
            auto operand = readOperand(!clause.field.empty());
            if (!operand)
                return tl::unexpected(operand.error());
            clause.operands.push_back(std::move(*operand));
        } while (skip({","}));
        clause.place.end = m_at;
        return clause;
    }

private:
    [[nodiscard]] bool atEnd() const { return m_at == m_text.size(); }

    [[nodiscard]] size_t lengthOf(Marks marks) const
    {
        const auto isNext = [this](std::string_view mark) { return m_text.substr(m_at).starts_with(mark); };
        const auto* found = std::ranges::find_if(marks, isNext);
        return found == marks.end() ? 0 : found->size();
    }

    bool skip(Marks marks)
    {
        const size_t length = lengthOf(marks);
        m_at += length;
        return length > 0;
    }

    void readField(Clause& clause)
    {
        size_t end = m_at;
        while (end < m_text.size() && std::isalpha(static_cast<unsigned char>(m_text[end])) != 0)
            ++end;
        if (end == m_at || !m_text.substr(end).starts_with(':'))
            return;
        clause.field = lowerCase(m_text.substr(m_at, end - m_at));
        clause.fieldPlace = {m_at, end};
        m_at = end + 1;
    }

    Parsed<Operand> readOperand(bool endsAtComma)
    {
        Operand operand{.place = {m_at}};
        while (!atEnd() && lengthOf(spaceMarks) == 0 && !(endsAtComma && m_text[m_at] == ',')) {
            if (const size_t opening = m_at; skip(quoteMarks)) {
                if (!readQuoted(operand.pieces.back()))
                    return tl::unexpected(
                        Mistake{{opening, m_at}, "the quote is not closed", "End it with \"."});
            } else if (skip({"*"})) {
                operand.pieces.emplace_back();
            } else {
                operand.pieces.back() += m_text[m_at++];
            }
        }
        operand.place.end = m_at;
        return operand;
    }

    bool readQuoted(std::string& text)
    {
        while (!skip(quoteMarks)) {
            skip({"\\"});
            if (atEnd())
                return false;
            text += m_text[m_at++];
        }
        return true;
    }

    std::string_view m_text;
    size_t m_at = 0;
};

} // namespace

Error Mistake::within(std::string_view filter) const
{
    const auto beginsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
    const auto column = std::ranges::count_if(filter.substr(0, place.begin), beginsCharacter) + 1;
    const std::string_view part = filter.substr(place.begin, std::min<size_t>(place.end - place.begin, 80));
    return {fmt::format("the filter has a mistake at character {}, `{}`: {}", column, part, problem),
            suggestion, true};
}

Parsed<std::vector<Clause>> clausesOf(std::string_view filter)
{
    if (filter.size() > longestFilter)
        return tl::unexpected(Mistake{{longestFilter, filter.size()},
                                      fmt::format("a filter may have up to {}", sizeInWords(longestFilter)),
                                      ""});
    std::vector<Clause> clauses;
    for (ClauseReader reader(filter); reader.hasMore();) {
        auto clause = reader.next();
        if (!clause)
            return tl::unexpected(clause.error());
        clauses.push_back(std::move(*clause));
    }
    return clauses;
}

std::string condition(std::string_view field, std::string_view value)
{
    const auto isPlain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || contains(std::string_view("._-:@/+"), letter);
    };
    if (std::ranges::all_of(value, isPlain))
        return fmt::format("{}:{}", field, value);
    std::string quoted;
    for (; !value.empty(); value.remove_prefix(1)) {
        if (value[0] == '\\' ||
            std::ranges::any_of(quoteMarks, [&](auto mark) { return value.starts_with(mark); }))
            quoted += '\\';
        quoted += value[0];
    }
    return fmt::format("{}:\"{}\"", field, quoted);
}

} // namespace mayfly::runs
