#include "trust/KeyFolder.h"

#include "base/Json.h"
#include "trust/Base64.h"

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
    MAYFLY_FIELDS(kty, crv, x, kid, alg, use, role)
};

struct JwkSet {
    std::vector<Jwk> keys;
    MAYFLY_FIELDS(keys)
};

} // namespace

Status KeyFolder::createMissing() const
{
    TRY(makeFolders(m_folder));
    for (const KeyRole role : allKeyRoles) {
        if (isPresent(pathOf(role, "pub")))
            continue;
        if (!isPresent(pathOf(role, "key")))
            TRY(replaceFile(pathOf(role, "key"), PrivateKey::generate().pem()));
        TRY(replaceFile(pathOf(role, "pub"), TRY(privateKey(role)).publicKey().pem()));
    }
    return {};
}

bool KeyFolder::complete() const
{
    return std::ranges::all_of(allKeyRoles, [this](KeyRole role) { return isPresent(pathOf(role, "pub")); });
}

Result<PrivateKey> KeyFolder::privateKey(KeyRole role) const
{
    const Path path = pathOf(role, "key");
    return PrivateKey::fromPem(TRY(readFile(path))).during(path.native());
}

Result<PublicKey> KeyFolder::publicKey(KeyRole role) const
{
    const Path path = pathOf(role, "pub");
    return PublicKey::fromPem(TRY(readFile(path))).during(path.native());
}

Result<TrustedKeys> KeyFolder::trustedKeys() const
{
    auto authoring = TRY(publicKey(KeyRole::Authoring));
    auto receipt = TRY(publicKey(KeyRole::Receipt));
    auto verifier = TRY(publicKey(KeyRole::Verifier));
    auto log = TRY(publicKey(KeyRole::Log));
    return TrustedKeys{std::move(authoring), std::move(receipt), std::move(verifier), std::move(log)};
}

Result<std::string> KeyFolder::jwkSet() const
{
    JwkSet set;
    for (const KeyRole role : allKeyRoles) {
        const PublicKey key = TRY(publicKey(role));
        set.keys.push_back({.x = toBase64Url(key.raw()), .kid = key.id(), .role = role});
    }
    return json::encode(set, json::Style::Readable);
}

Path KeyFolder::pathOf(KeyRole role, std::string_view extension) const
{
    return m_folder / fmt::format("{}.{}", nameOf(role), extension);
}

} // namespace mayfly
