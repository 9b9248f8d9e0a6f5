#include "evidence/Trust.h"

#include "base/Sha256.h"
#include "trust/Jws.h"
#include "trust/KeyFolder.h"

namespace mayfly {
namespace {

Status checkNotRevoked(const std::optional<Revocation>& revocation)
{
    return revocation ? refuse("{}", revocation->inWords()) : Status();
}

} // namespace

Trust Trust::unpinned(const TrustedKeys& keys)
{
    return {keys, {{keys.authoring.first(), "this home", Standing::Own}}};
}

const Author* Trust::author(const std::string& fingerprint) const
{
    const auto found =
        std::ranges::find(authors, fingerprint, [](const Author& one) { return one.key.id(); });
    return found == authors.end() ? nullptr : &*found;
}

const Author& Trust::own() const
{
    return authors.at(std::ranges::find(authors, Standing::Own, &Author::standing) - authors.begin());
}

Status Trust::checkSigner(std::string_view token) const
{
    if (damage)
        return Failure(*damage);
    const std::string fingerprint = jws::signerOf(token);
    const Author* signer = author(fingerprint);
    if (!signer)
        return refuse("it is signed by the untrusted key {}", fingerprint);
    TRY(checkNotRevoked(revocations.ofKey(fingerprint)).withCure("Sign it anew with another key."));
    if (signer->standing == Standing::Retired && !contains(signer->kept, sha256Hex(token)))
        return refuse("it is signed by the retired key {}, which vouches for nothing new", fingerprint)
            .withCure("Sign it with the current key.");
    return {};
}

Status Trust::checkPolicy(const PolicyRef& policy, std::string_view token) const
{
    TRY(checkNotRevoked(revocations.ofPolicy(policy))
            .withCure("Sign a higher version, or choose another policy."));
    return checkSigner(token).during("the policy " + policy.name);
}

Status Trust::checkImage(const std::string& digest, std::string_view token) const
{
    TRY(checkNotRevoked(revocations.ofImage(digest)).withCure("Pin the policy to another image."));
    return checkSigner(token).during("the image " + digest.substr(0, 19));
}

Status Trust::checkLayer(const std::string& digest, std::string_view token) const
{
    TRY(checkNotRevoked(revocations.ofLayer(digest)));
    return checkSigner(token).during("the layer " + digest.substr(0, 19));
}

Result<Trust> trustOf(const Home& home)
{
    const KeyFolder folder(home.keys());
    auto authoring = TRY(folder.publicKey(KeyRole::Authoring));
    auto receipt = TRY(folder.publicKey(KeyRole::Receipt));
    auto verifier = TRY(folder.publicKey(KeyRole::Verifier));
    auto log = TRY(folder.publicKey(KeyRole::Log));
    Trust trust = Trust::unpinned({authoring, std::move(receipt), std::move(verifier), std::move(log)});
    if (isPresent(home.evidence())) {
        const Status read = readStoreAsFound(home.evidence(), [&](Db& db) {
            trust = trust_log::read(db, trust.keys);
            return Status();
        });
        if (!read)
            trust.damage = read.error();
    }
    return trust;
}

} // namespace mayfly
