#include "base/Account.h"
#include "evidence/Log.h"
#include "evidence/Query.h"
#include "evidence/Trust.h"
#include "trust/Base64.h"
#include "trust/Jws.h"

namespace mayfly::trust_log {
namespace {

constexpr std::string_view pinnedEntry = "trust.pinned";
constexpr std::string_view admittedEntry = "trust.admitted";

struct Pinned {
    std::string key;
    std::string by;
    MAYFLY_FIELDS(key, by)
};

struct Admitted {
    std::string admission;
    std::string by;
    MAYFLY_FIELDS(admission, by)
};

void add(Trust& trust, Author author)
{
    trust.keys.authoring.add(author.key);
    trust.authors.push_back(std::move(author));
}

/// Every reader checks the signature, so that holding the log key is not enough to add an admission.
Status takeIn(Trust& trust, const Admitted& entry, const std::string& at)
{
    const auto own = std::ranges::find(trust.authors, Standing::Own, &Author::standing);
    if (own == trust.authors.end() || jws::signerOf(entry.admission) != own->key.id())
        return refuse("only this home's own authoring key can admit another");
    auto admission = TRY(jws::verify<KeyAdmission>(entry.admission, own->key).during("the admission"));
    const PublicKey key = TRY(PublicKey::fromBase64Url(admission.key));
    if (admission.home != trust.keys.log.id() || admission.standing == Standing::Retired)
        return refuse("the admission is not meant for this home");
    if (const auto revocation = trust.revocations.ofKey(key.id()))
        return refuse("{}", revocation->inWords());
    const Author* known = trust.author(key.id());
    if (known && (known->standing != Standing::Colleague || admission.standing == Standing::Colleague))
        return refuse("this home has the key {} already, as that of {}", key.id(), known->name);

    if (admission.standing == Standing::Own) {
        // The engine never revokes the own key. If a log does all the same, that must not end the home.
        own->standing = Standing::Retired;
        own->kept = std::move(admission.kept);
    } else if (const auto revocation = trust.revocations.ofKey(own->key.id())) {
        return refuse("{}", revocation->inWords()).withCure("Rotate it first.");
    }
    std::erase_if(trust.authors, [&](const Author& author) { return author.key.raw() == key.raw(); });
    add(trust, {key, admission.name, admission.standing, at, entry.by});
    return {};
}

Status takeIn(Trust& trust, const log::Entry& entry)
{
    if (entry.kind == pinnedEntry) {
        const auto pinned = TRY(json::decode<Pinned>(entry.data.text));
        if (!trust.authors.empty())
            return refuse("it pins a second authoring key");
        add(trust,
            {TRY(PublicKey::fromBase64Url(pinned.key)), pinned.by, Standing::Own, entry.at, pinned.by});
    } else if (entry.kind == admittedEntry) {
        return takeIn(trust, TRY(json::decode<Admitted>(entry.data.text)), entry.at);
    } else if (entry.kind == Revocation::entryKind) {
        trust.revocations.all.push_back(TRY(json::decode<Revocation>(entry.data.text)));
    }
    return {};
}

Result<log::Entry> unprovenEntry(Db& db, int64_t position)
{
    Query query(db, "SELECT entry FROM log WHERE position = ?", position);
    return json::decode<log::Entry>(query.nextRow() ? query.text(0) : "");
}

Result<Trust> readWhole(Db& db, const TrustedKeys& keys)
{
    Trust trust = read(db, keys);
    if (trust.damage)
        return Failure(*trust.damage);
    return trust;
}

void pinOwnKey(Db& db, const Trust& trust)
{
    if (trust.own().since.empty())
        log::append(db, pinnedEntry, std::nullopt, Pinned{toBase64Url(trust.own().key.raw()), accountName()});
}

} // namespace

std::vector<int64_t> positions(Db& db)
{
    std::vector<int64_t> found;
    // The condition is that of the index trust_entries, to the letter.
    for (Query query(db,
                     R"(SELECT position FROM log WHERE instr(entry, '"kind":"trust.') ORDER BY position)");
         query.nextRow();)
        found.push_back(query.integer(0));
    return found;
}

Trust read(Db& db, const TrustedKeys& keys)
{
    Trust trust{{KeyRing(), keys.receipt, keys.verifier, keys.log}};
    const auto head = log::checkedHead(db, keys.log);
    const Status applied = [&]() -> Status {
        for (const int64_t position : positions(db)) {
            // Where nothing can be proven, the keys are still of use in finding what is wrong.
            const log::Entry entry =
                TRY(head ? log::provenEntry(db, position, *head) : unprovenEntry(db, position));
            TRY(takeIn(trust, entry).during(fmt::format("log entry {}", position)));
        }
        return {};
    }();
    if (trust.authors.empty())
        add(trust, Trust::unpinned(keys).own());
    if (!head || !applied)
        trust.damage = head ? applied.error() : head.error();
    return trust;
}

Status pin(Db& db, const TrustedKeys& keys)
{
    pinOwnKey(db, TRY(readWhole(db, keys)));
    return {};
}

Result<PublicKey> admit(Db& db, const TrustedKeys& keys, const std::string& token)
{
    Trust trust = TRY(readWhole(db, keys));
    pinOwnKey(db, trust);
    const Admitted entry{token, accountName()};
    TRY(takeIn(trust, entry, timestamp()));
    log::append(db, admittedEntry, std::nullopt, entry);
    return trust.authors.back().key;
}

} // namespace mayfly::trust_log
