#include "evidence/Search.h"

#include "base/Quantity.h"

namespace mayfly::runs {
namespace {

constexpr UnixTime secondsInDay = timeUnits.front();
constexpr size_t shortestDigest = 6;
constexpr size_t wholeDigest = 64;

const std::vector<std::pair<std::string, std::string>> timeFields{
    {"after", "Received at or after a time in UTC, or an age such as 2h"},
    {"before", "Received before a time or an age"},
    {"on", "Received on a day: 2030-01-31, today, yesterday"}};

tl::unexpected<Mistake> mistakeAt(Place place, std::string problem, std::string suggestion)
{
    return tl::unexpected(Mistake{place, std::move(problem), std::move(suggestion)});
}

std::string meantOneOf(std::string_view word, const std::vector<std::string>& candidates)
{
    auto closest = closestWord(word, candidates);
    const auto begun =
        std::ranges::find_if(candidates, [&](const auto& known) { return known.starts_with(word); });
    if (begun != candidates.end())
        closest = *begun;
    return closest ? fmt::format("Did you mean {}?", *closest)
                   : fmt::format("Choose from {}.", join(candidates));
}

/// The digits of a SHA-256 digest or of its beginning, however it was copied.
std::optional<std::string> digestIn(std::string_view text)
{
    if (constexpr std::string_view label = "sha256:"; text.starts_with(label))
        text.remove_prefix(label.size());
    if (constexpr std::string_view ellipsis = "\u2026"; text.ends_with(ellipsis))
        text.remove_suffix(ellipsis.size());
    if (text.size() < shortestDigest || text.size() > wholeDigest ||
        text.find_first_not_of("0123456789abcdef") != std::string_view::npos)
        return std::nullopt;
    return std::string(text);
}

std::optional<UnixTime> momentIn(std::string text, UnixTime now)
{
    if (text == "today" || text == "yesterday")
        return now - now % secondsInDay - (text == "today" ? 0 : secondsInDay);
    if (const auto age = parseDuration(text))
        return std::max<UnixTime>(now - age->count(), 0);
    std::ranges::transform(text, text.begin(),
                           [](unsigned char c) { return c == ' ' ? 'T' : std::toupper(c); });
    for (const char* omitted : {"", "Z", ":00Z"}) {
        if (const auto time = parseTimestamp(text + omitted))
            return unixTime(*time);
    }
    return std::nullopt;
}

Parsed<void> addPeriod(Condition& condition, const std::string& field, const Operand& operand, UnixTime now)
{
    const auto moment = momentIn(join(operand.pieces, "*"), now);
    if (!moment)
        return mistakeAt(operand.place, "this is not a time",
                         "Write 2030-01-31, 2030-01-31T14:30, today, or an age such as 2h or 7d.");
    const UnixTime midnight = *moment - *moment % secondsInDay;
    condition.periods.push_back(field == "after"    ? Period{.from = *moment}
                                : field == "before" ? Period{.until = *moment}
                                                    : Period{midnight, midnight + secondsInDay});
    return {};
}

void addFreeText(Condition& condition, const Operand& operand)
{
    const auto digest = digestIn(join(operand.pieces, "*"));
    std::vector<std::string> anywhere = operand.pieces;
    anywhere.insert(anywhere.begin(), "");
    anywhere.emplace_back();
    for (const Field& field : fields()) {
        if (field.words && field.inFreeText)
            condition.patterns.push_back({field.name, anywhere});
        if (field.digests && digest)
            condition.patterns.push_back({field.digestKey(), {*digest, ""}});
    }
}

Parsed<void> addValue(Condition& condition, const Field& field, const Operand& operand)
{
    const auto digest = digestIn(join(operand.pieces, "*"));
    if (!field.words && !digest)
        return mistakeAt(operand.place, "this is not a SHA-256 digest",
                         fmt::format("Give {} to {} of its hex digits.", shortestDigest, wholeDigest));
    // Finding nothing would suggest that the file was never here.
    if (!field.words && (digest->size() == 32 || digest->size() == 40))
        return mistakeAt(operand.place, "this has the length of an MD5 or SHA-1 digest",
                         "The evidence has only SHA-256 digests.");
    if (field.digests && digest)
        condition.patterns.push_back({field.digestKey(), {*digest, ""}});
    if (!field.words)
        return {};

    Pattern pattern{field.name, operand.pieces};
    if (field.match == Field::Match::Beginning)
        pattern.pieces.emplace_back();
    if (!field.choices.empty()) {
        for (std::string& piece : pattern.pieces)
            std::ranges::replace_if(
                piece, [](char letter) { return letter == '-' || letter == ' '; }, '_');
        if (std::ranges::none_of(field.choices, [&](const auto& choice) { return pattern.matches(choice); }))
            return mistakeAt(operand.place, fmt::format("{}: does not have this value", field.name),
                             meantOneOf(pattern.pieces.front(), field.choices));
    }
    condition.patterns.push_back(pattern);
    if (field.match == Field::Match::AnyVersion) {
        pattern.pieces.back() += '@';
        pattern.pieces.emplace_back();
        condition.patterns.push_back(std::move(pattern));
    }
    return {};
}

Parsed<Condition> conditionFor(Clause clause, UnixTime now)
{
    std::vector<std::string> names;
    for (const auto& meaning : fieldMeanings())
        names.push_back(meaning.first);
    if (!clause.field.empty() && !contains(names, clause.field))
        return mistakeAt(clause.fieldPlace, "there is no such field",
                         meantOneOf(clause.field, names) + " Text with a colon goes in quotes.");

    Condition condition{clause.place, clause.negated};
    for (Operand& operand : clause.operands) {
        std::ranges::transform(operand.pieces, operand.pieces.begin(), lowerCase);
        Parsed<void> added;
        if (clause.field.empty())
            addFreeText(condition, operand);
        else if (join(operand.pieces, "*").empty())
            added = mistakeAt(clause.place, "a value is missing", "It follows without a space.");
        else if (const Field* field = fieldNamed(clause.field))
            added = addValue(condition, *field, operand);
        else
            added = addPeriod(condition, clause.field, operand, now);
        if (!added)
            return tl::unexpected(added.error());
    }
    return condition;
}

} // namespace

bool Pattern::matches(std::string_view value) const
{
    if (pieces.size() == 1)
        return value == pieces.front();
    if (!value.starts_with(pieces.front()))
        return false;
    value.remove_prefix(pieces.front().size());
    for (const std::string& piece : std::span(pieces).subspan(1, pieces.size() - 2)) {
        const size_t found = value.find(piece);
        if (found == std::string_view::npos)
            return false;
        value.remove_prefix(found + piece.size());
    }
    return value.ends_with(pieces.back());
}

Parsed<Search> Search::parse(std::string_view filter, WallTime now)
{
    const auto clauses = clausesOf(filter);
    if (!clauses)
        return tl::unexpected(clauses.error());
    Search search;
    for (const Clause& clause : *clauses) {
        const std::string word =
            lowerCase(filter.substr(clause.place.begin, clause.place.end - clause.place.begin));
        if (word == "and" || word == "&&")
            continue;
        if (word == "or" || word == "||")
            return mistakeAt(clause.place, "a run must meet every condition",
                             "List alternatives with commas, as in status:failed,timed_out.");
        auto condition = conditionFor(clause, unixTime(now));
        if (!condition)
            return tl::unexpected(condition.error());
        search.conditions.push_back(std::move(*condition));
    }
    return search;
}

Result<Search> Search::of(std::string_view filter)
{
    auto search = parse(filter);
    if (!search)
        return Failure(search.error().within(filter));
    return std::move(*search);
}

bool Search::matches(const Record& record) const
{
    if (conditions.empty())
        return true;
    const std::vector<Term> terms = termsOf(record);
    const auto hasTerm = [&](const Pattern& pattern) {
        return std::ranges::any_of(
            terms, [&](const Term& term) { return term.key == pattern.key && pattern.matches(term.value); });
    };
    const auto cameIn = [received = receivedAt(record.result)](const Period& period) {
        return period.from <= received && received < period.until;
    };
    return std::ranges::all_of(conditions, [&](const Condition& condition) {
        return condition.negated != (std::ranges::any_of(condition.patterns, hasTerm) ||
                                     std::ranges::any_of(condition.periods, cameIn));
    });
}

Record::Depth Search::depth() const
{
    return conditions.empty() ? Record::Depth::WithoutFiles : Record::Depth::Whole;
}

Period Search::bounds() const
{
    Period bounds;
    for (const Condition& condition : conditions) {
        if (!condition.negated && condition.periods.size() == 1)
            bounds = {std::max(bounds.from, condition.periods[0].from),
                      std::min(bounds.until, condition.periods[0].until)};
    }
    return bounds;
}

std::vector<std::pair<std::string, std::string>> fieldMeanings()
{
    std::vector<std::pair<std::string, std::string>> meanings;
    for (const Field& field : fields())
        meanings.emplace_back(field.name, field.meaning);
    meanings.insert(meanings.end(), timeFields.begin(), timeFields.end());
    return meanings;
}

std::string withPeriod(std::string_view filter, const std::optional<Period>& period)
{
    std::vector<std::string> parts;
    for (const Condition& kept : Search::parse(filter).value_or(Search()).conditions) {
        if (kept.periods.empty() || kept.negated)
            parts.emplace_back(filter.substr(kept.place.begin, kept.place.end - kept.place.begin));
    }
    const auto shortest = [](UnixTime moment) {
        const size_t length = moment % secondsInDay == 0 ? 10 : moment % 60 == 0 ? 16 : 19;
        return timestamp(WallTime(Seconds(moment))).substr(0, length);
    };
    if (period)
        parts.push_back(fmt::format("after:{} before:{}", shortest(period->from), shortest(period->until)));
    return join(parts, " ");
}

} // namespace mayfly::runs
