#include "policy/Comparison.h"

#include "base/Time.h"
#include "policy/Description.h"
#include "policy/NetworkRules.h"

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
        const auto was = before.get<std::string>(field);
        const auto now = after.get<std::string>(field);
        const bool mayBeLooser = field.looser == field::Looser::WithAnother && !was.empty() && !now.empty();
        if (was != now)
            add(mayBeLooser ? Effect::Looser : Effect::Changed, wordsFor(before) + " → " + wordsFor(after));
    }

    void operator()(const field::Variables&) const
    {
        byEntries<std::string>([](const std::string& value) { return '"' + value + '"'; });
    }

    void operator()(const field::Loosenings&) const
    {
        byEntries<Loosening>([](const Loosening& loosening) { return inWords(loosening); });
    }

    void operator()(const field::Exceptions&) const
    {
        for (const auto& [was, now] : pairedBy<NetworkException>(destinationOf))
            compareExceptions(was, now);
    }

    void operator()(const field::Grants&) const
    {
        const auto meaningOf = [](SecretGrant grant) {
            grant.header = lowerCase(grant.header);
            return inWords(grant);
        };
        for (const auto& [was, now] : pairedBy<SecretGrant>(meaningOf)) {
            if (!was || !now)
                addForRecord(now.has_value(), now ? "adds " + inWords(*now) : "drops " + inWords(*was), was,
                             now);
        }
    }

private:
    template <class Record>
    using Pair = std::pair<std::optional<Record>, std::optional<Record>>;

    /// Each record as it was and as it is.
    template <class Record, class Identity>
    [[nodiscard]] std::vector<Pair<Record>> pairedBy(Identity identityOf) const
    {
        std::map<std::string, Pair<Record>> byIdentity;
        for (const Record& record : before.get<std::vector<Record>>(field))
            byIdentity[identityOf(record)].first = record;
        for (const Record& record : after.get<std::vector<Record>>(field))
            byIdentity[identityOf(record)].second = record;
        std::vector<Pair<Record>> pairs;
        pairs.reserve(byIdentity.size());
        for (const auto& [identity, pair] : byIdentity)
            pairs.push_back(pair);
        return pairs;
    }

    /// Without `more`, it is neither looser nor stricter.
    template <class Record>
    PolicyChange& addForRecord(std::optional<bool> more, std::string words, const Record& was,
                               const Record& now) const
    {
        changes.push_back({std::string(field.key),
                           std::string(field.label),
                           more ? effectOf(*more) : Effect::Changed,
                           std::move(words),
                           {json::encode(was)},
                           {json::encode(now)}});
        return changes.back();
    }

    void compareExceptions(const std::optional<NetworkException>& was,
                           const std::optional<NetworkException>& now) const
    {
        const auto note = [&](std::optional<bool> more, std::string words) {
            PolicyChange& change = addForRecord(more, std::move(words), was, now);
            if (change.effect == Effect::Looser)
                change.loosening = {now->owner, now->justification, now->expires};
        };
        if (!was || !now)
            return note(now.has_value(), now ? "adds " + inWords(*now) : "drops " + destinationOf(*was));
        const std::string subject = destinationOf(*now);
        if (was->raw != now->raw)
            note(now->raw, subject + (now->raw ? ": only HTTP → raw" : ": raw → only HTTP"));
        if (const auto end = parseTimestamp(now->expires); end != parseTimestamp(was->expires))
            note(end > parseTimestamp(was->expires),
                 fmt::format("{}: until {} → {}", subject, was->expires, now->expires));
        if (was->justification != now->justification || was->owner != now->owner)
            note(std::nullopt, fmt::format("{}: {} ({}) → {} ({})", subject, was->justification, was->owner,
                                           now->justification, now->owner));
    }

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
        if (change.effect == Effect::Looser && !change.loosening && after.loosenings.contains(change.field))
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
