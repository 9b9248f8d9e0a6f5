#include "evidence/KeySet.h"

#include "base/Json.h"
#include "trust/Base64.h"
#include "trust/KeyFolder.h"

namespace mayfly {
namespace {

struct Jwk {
    std::string kty = "OKP";
    std::string crv = "Ed25519";
    std::string x;
    std::string kid;
    std::string alg = "EdDSA";
    std::string use = "sig";
    KeyRole role{};
    std::optional<std::string> name;
    std::optional<Standing> standing;
    std::optional<Revocation> revoked;
    MAYFLY_FIELDS(kty, crv, x, kid, alg, use, role, name, standing, revoked)
};

struct JwkSet {
    std::vector<Jwk> keys;
    MAYFLY_FIELDS(keys)
};

Jwk jwkOf(const PublicKey& key, KeyRole role)
{
    return {.x = toBase64Url(key.raw()), .kid = key.id(), .role = role};
}

/// RFC 7517 has a reader pass over the members, and the kinds of key, that it does not know.
Result<std::vector<Jwk>> knownKeysIn(std::string_view text)
{
    const auto listed = TRY(json::Reader::parse(text)).find("keys");
    if (!listed)
        return refuse("it is not a JWK Set");
    std::vector<Jwk> known;
    for (const json::Reader& member : TRY(listed->elements())) {
        if (!member.find("role"))
            continue;
        Jwk& jwk = known.emplace_back();
        const auto take = [&](const std::string& name, auto& value) {
            const auto found = member.find(name);
            return found ? json::read(*found, value) : Status();
        };
        for (const Status& taken : {take("x", jwk.x), take("role", jwk.role), take("name", jwk.name),
                                    take("standing", jwk.standing), take("revoked", jwk.revoked)})
            TRY(taken);
    }
    return known;
}

Result<PublicKey> onlyKeyFor(KeyRole role, const std::vector<Jwk>& all)
{
    if (const auto count = std::ranges::count(all, role, &Jwk::role); count != 1)
        return refuse("it has {} {} keys, and those of one home have one", count, nameOf(role));
    return PublicKey::fromBase64Url(std::ranges::find(all, role, &Jwk::role)->x)
        .during(fmt::format("its {} key", nameOf(role)));
}

} // namespace

std::string toJwkSet(const Trust& trust)
{
    JwkSet set;
    for (const Author& author : trust.authors) {
        Jwk& jwk = set.keys.emplace_back(jwkOf(author.key, KeyRole::Authoring));
        jwk.name = author.name;
        jwk.standing = author.standing;
        jwk.revoked = trust.revocations.ofKey(jwk.kid);
    }
    set.keys.insert(set.keys.end(),
                    {jwkOf(trust.keys.receipt, KeyRole::Receipt),
                     jwkOf(trust.keys.verifier, KeyRole::Verifier), jwkOf(trust.keys.log, KeyRole::Log)});
    return json::encode(set, json::Style::Readable);
}

Result<PublishedKeys> publishedKeysOf(const Home& home)
{
    const Trust trust = TRY(trustOf(home));
    if (!trust.damage)
        return PublishedKeys{toJwkSet(trust)};
    const PublicKey authoring = TRY(KeyFolder(home.keys()).publicKey(KeyRole::Authoring));
    return PublishedKeys{
        toJwkSet(Trust::unpinned({authoring, trust.keys.receipt, trust.keys.verifier, trust.keys.log})),
        Error{"the evidence is damaged: " + trust.damage->message,
              "These are only the key folder's own keys, with no colleague's, retired key or revocation."}};
}

Result<Trust> fromJwkSet(std::string_view text)
{
    const std::vector<Jwk> all = TRY(knownKeysIn(text));
    auto receipt = TRY(onlyKeyFor(KeyRole::Receipt, all));
    auto verifier = TRY(onlyKeyFor(KeyRole::Verifier, all));
    auto log = TRY(onlyKeyFor(KeyRole::Log, all));
    Trust trust{{KeyRing(), std::move(receipt), std::move(verifier), std::move(log)}};
    for (const Jwk& jwk : all) {
        if (jwk.role != KeyRole::Authoring)
            continue;
        const PublicKey key = TRY(PublicKey::fromBase64Url(jwk.x).during("one of its authoring keys"));
        trust.keys.authoring.add(key);
        trust.authors.push_back(
            {key, jwk.name.value_or("an unnamed author"), jwk.standing.value_or(Standing::Colleague)});
        if (jwk.revoked)
            trust.revocations.all.push_back(*jwk.revoked);
    }
    return trust;
}

Result<Trust> readJwkSet(const Path& file)
{
    return fromJwkSet(TRY(readFile(file, 4 * mib)))
        .during(file.native())
        .withCure("`mayfly evidence keys` prints a home's keys.");
}

} // namespace mayfly
