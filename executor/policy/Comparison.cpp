#include "policy/Comparison.h"

#include "base/Time.h"
#include "policy/Description.h"

namespace mayfly {
namespace {

/// The changes of one field.
class FieldComparison {
public:
    const PolicyField& field;
    const PolicyDocument& before;
    const PolicyDocument& after;
    std::vector<PolicyChange>& changes;

    void operator()(const field::Amount&) const
    {
        byRank(before.get<int64_t>(field), after.get<int64_t>(field));
    }
    void operator()(const field::Switch&) const { byRank(before.get<bool>(field), after.get<bool>(field)); }
    void operator()(const field::Choices&) const { byMembers(); }
    void operator()(const field::Names&) const { byMembers(); }

    void operator()(const field::Choice& kind) const
    {
        byRank(before.valueOf(field).choice(kind.options).value_or(0),
               after.valueOf(field).choice(kind.options).value_or(0));
    }

    void operator()(const field::Expiry&) const
    {
        const auto endOf = [&](const PolicyDocument& document) {
            return parseTimestamp(document.get<std::string>(field)).value_or(WallTime::max());
        };
        byRank(endOf(before), endOf(after));
    }

    void operator()(const field::Text& kind) const
    {
        const auto wordsFor = [&](const PolicyDocument& document) {
            const auto text = document.get<std::string>(field);
            return kind.form == &field::imageDigest ? text.substr(0, 31) + "…" : '"' + text + '"';
        };
        if (before.get<std::string>(field) != after.get<std::string>(field))
            add(Effect::Changed, wordsFor(before) + " → " + wordsFor(after));
    }

    void operator()(const field::Variables&) const
    {
        byEntries<std::string>([](const std::string& value) { return '"' + value + '"'; });
    }

    void operator()(const field::Loosenings&) const
    {
        byEntries<Loosening>([](const Loosening& loosening) { return inWords(loosening); });
    }

private:
    void add(Effect effect, std::string words) const
    {
        changes.push_back({std::string(field.key),
                           std::string(field.label),
                           effect,
                           std::move(words),
                           {before.valueOf(field).canonical()},
                           {after.valueOf(field).canonical()}});
    }

    [[nodiscard]] Effect effectOf(bool more) const
    {
        if (field.looser == field::Looser::Neither)
            return Effect::Changed;
        return more == (field.looser == field::Looser::WithMore) ? Effect::Looser : Effect::Stricter;
    }

    template <class Rank>
    void byRank(Rank earlier, Rank later) const
    {
        if (earlier != later)
            add(effectOf(earlier < later), valueInWords(field, before) + " → " + valueInWords(field, after));
    }

    void byMembers() const
    {
        using Words = std::vector<std::string>;
        const auto onlyIn = [&](const PolicyDocument& one, const PolicyDocument& other) {
            Words covered = other.get<Words>(field);
            Words extra;
            for (const std::string& word : one.get<Words>(field)) {
                if (!isCovered(word, covered))
                    extra.push_back(covered.emplace_back(word));
            }
            return extra;
        };
        if (const Words gained = onlyIn(after, before); !gained.empty())
            add(effectOf(true), "adds " + join(gained));
        if (const Words lost = onlyIn(before, after); !lost.empty())
            add(effectOf(false), fmt::format("drops {}, leaving {}", join(lost), valueInWords(field, after)));
    }

    template <class Value, class Wording>
    void byEntries(Wording wordsFor) const
    {
        const auto earlier = before.get<std::map<std::string, Value>>(field);
        const auto later = after.get<std::map<std::string, Value>>(field);
        std::vector<std::string> parts;
        for (const auto& [key, value] : later) {
            if (!earlier.contains(key))
                parts.push_back(fmt::format("adds {}: {}", key, wordsFor(value)));
            else if (wordsFor(earlier.at(key)) != wordsFor(value))
                parts.push_back(fmt::format("{}: {} → {}", key, wordsFor(earlier.at(key)), wordsFor(value)));
        }
        for (const auto& [key, value] : earlier) {
            if (!later.contains(key))
                parts.push_back("drops " + key);
        }
        if (!parts.empty())
            add(Effect::Changed, join(parts, "; "));
    }
};

} // namespace

std::vector<PolicyChange> compare(const Policy& before, const Policy& after)
{
    const PolicyDocument earlier(before);
    const PolicyDocument later(after);
    std::vector<PolicyChange> changes;
    for (const PolicyField& field : policyFields()) {
        if (field.key != "name" && field.key != "version")
            std::visit(FieldComparison{field, earlier, later, changes}, field.kind);
    }
    for (PolicyChange& change : changes) {
        if (change.effect == Effect::Looser && after.loosenings.contains(change.field))
            change.loosening = after.loosenings.at(change.field);
    }
    std::ranges::stable_sort(changes, {}, &PolicyChange::effect);
    return changes;
}

std::string tallyOf(const std::vector<PolicyChange>& changes)
{
    std::vector<std::string> parts;
    for (const Effect effect : {Effect::Looser, Effect::Stricter, Effect::Changed}) {
        if (const auto count = std::ranges::count(changes, effect, &PolicyChange::effect); count > 0)
            parts.push_back(fmt::format("{} {}", count, nameOf(effect)));
    }
    return parts.empty() ? "no change in meaning" : join(parts);
}

} // namespace mayfly
