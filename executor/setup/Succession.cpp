#include "setup/Succession.h"

#include "base/Account.h"
#include "base/Sha256.h"
#include "evidence/PolicyVersions.h"
#include "image/ImageFolder.h"
#include "layer/LayerFolder.h"
#include "setup/KeySurvey.h"
#include "setup/Setup.h"
#include "trust/Base64.h"
#include "trust/Jws.h"
#include "trust/KeyFolder.h"

namespace mayfly {
namespace {

Status saveOwnKey(const KeyFolder& folder, const PrivateKey& key, const Passphrase& passphrase)
{
    TRY(folder.stage(key, passphrase));
    return folder.promote(key.publicKey());
}

KeyAdmission successionTo(const PublicKey& successor, const Home& home, const Trust& trust)
{
    KeyAdmission admission{trust.keys.log.id(), toBase64Url(successor.raw()), accountName(), Standing::Own};
    const Works works = worksOf(home, trust.own().key);
    for (const VerifiedPolicy& policy : works.policies)
        admission.kept.push_back(sha256Hex(policy.token()));
    for (const SignedImage& image : works.images)
        admission.kept.push_back(sha256Hex(image.token));
    for (const SignedLayer& layer : works.layers)
        admission.kept.push_back(sha256Hex(layer.token));
    return admission;
}

Result<PolicyRef> signNextVersion(const Home& home, const VerifiedPolicy& policy, const PrivateKey& key)
{
    // A file that someone put in place, and that no run could use, must not come out as the newest version.
    TRY(readStore(home.evidence(), [&](Db& db) { return policy_versions::check(db, policy.ref()); }));
    Policy next = *policy;
    ++next.version;
    return signAndInstall(home, next, key);
}

} // namespace

Result<std::string> readPrivateKey(const Path& file)
{
    std::string pem = TRY(readFile(file, 64 * kib));
    if (mentions(pem, "BEGIN PUBLIC KEY"))
        return refuse("{} is a public key, which cannot sign", file.native())
            .withCure("If it is a colleague's, trust it instead.");
    if (!mentions(pem, "BEGIN PRIVATE KEY") && !PrivateKey::needsPassphrase(pem))
        return refuse("{} is not a private key as PKCS#8 in PEM", file.native());
    return pem;
}

Status checkNewPassphrase(const Passphrase& passphrase)
{
    constexpr size_t shortest = 8;
    constexpr size_t longest = 1000; // OpenSSL reads no more
    if (passphrase && (passphrase->size() < shortest || passphrase->size() > longest))
        return refuse("a passphrase must be from {} to {} characters long", shortest, longest)
            .withCure("A few unrelated words make a good one.");
    if (passphrase && printable(*passphrase) != *passphrase)
        return refuse(
            "a passphrase must be UTF-8 text without control characters, so that it can be typed again");
    return {};
}

Status protectOwnKey(const Home& home, const PrivateKey& key, const std::string& passphrase)
{
    TRY(checkNewPassphrase(passphrase));
    // An engine pins the key as it starts. Until then, anyone could put another pair in its place.
    TRY(EngineClient(home).call(api::GetStatus{}));
    return saveOwnKey(KeyFolder(home.keys()), key, passphrase);
}

Status adoptOwnKey(const Home& home, const PrivateKey& key, const Passphrase& passphrase,
                   const Unlock& unlock)
{
    const KeyFolder folder(home.keys());
    if (!isPresent(folder.pathOf(KeyRole::Authoring, "pub")) && !isPresent(home.evidence())) {
        if (const Path present = folder.pathOf(KeyRole::Authoring, "key"); isPresent(present))
            return refuse("{} has a key already, which would be lost", present.native())
                .withCure("Move it out of that folder first. `mayfly key import` can then take it in.");
        TRY(saveOwnKey(folder, key, passphrase));
        return folder.createMissing();
    }
    const Trust trust = TRY(trustOf(home));
    if (trust.own().key.id() == key.publicKey().id())
        return saveOwnKey(folder, key, passphrase);

    const std::string admission = jws::sign(successionTo(key.publicKey(), home, trust), TRY(unlock()));
    TRY(folder.stage(key, passphrase));
    const Status admitted = EngineClient(home).call(api::AdmitKey{admission});
    // After any other failure the log may have the key all the same, and then its file is needed.
    if (!admitted && admitted.error().refusal)
        TRY(folder.unstage(key.publicKey()));
    TRY(admitted);
    return folder.promote(key.publicKey());
}

Result<Renewal> signAnew(const Home& home, const PrivateKey& key, bool includingRevoked)
{
    Trust trust = TRY(trustOf(home));
    if (includingRevoked)
        std::erase_if(trust.revocations.all,
                      [](const Revocation& one) { return one.kind == Revocable::Key; });
    const ImageFolder images(home.images(), trust.keys.authoring);
    const LayerFolder layers(home.layers(), trust.keys.authoring);
    Renewal renewal;
    const auto succeeded = [&](const auto& step) {
        if (!step)
            renewal.passedOver.push_back(step.error().message);
        return step.has_value();
    };
    for (const Author& author : trust.authors) {
        if (author.standing != Standing::Retired)
            continue;
        const Works works = worksOf(home, author.key);
        for (const SignedImage& image : works.images) {
            if (succeeded(trust.checkImage(image.digest, image.token)) &&
                succeeded(images.signAnew(image, key)))
                renewal.images.push_back(image.digest);
        }
        for (const SignedLayer& layer : works.layers) {
            if (succeeded(trust.checkLayer(layer.digest, layer.token)) &&
                succeeded(layers.signAnew(layer, key)))
                renewal.layers.push_back(layer.digest);
        }
        for (const VerifiedPolicy& policy : works.policies) {
            if (!succeeded(trust.checkPolicy(policy.ref(), policy.token())))
                continue;
            if (const auto next = signNextVersion(home, policy, key); succeeded(next))
                renewal.policies.push_back(*next);
        }
    }
    return renewal;
}

} // namespace mayfly
