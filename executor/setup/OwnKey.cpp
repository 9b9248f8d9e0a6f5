#include "setup/OwnKey.h"

#include "api/EngineClient.h"
#include "evidence/Trust.h"
#include "trust/KeyFolder.h"

namespace mayfly {
namespace {

struct OwnKeyFile {
    std::string fingerprint;
    Path path;
    std::string pem;
};

Result<OwnKeyFile> readOwnKey(const Home& home)
{
    TRY(checkInitialised(home));
    const KeyFolder folder(home.keys());
    const PublicKey own = TRY(trustOf(home)).own().key;
    TRY(folder.promote(own)); // in case its admission was cut short
    const Path path = folder.pathOf(KeyRole::Authoring, "key");
    return OwnKeyFile{own.id(), path,
                      TRY(readFile(path).withCure("`mayfly key import` puts it back from a copy."))};
}

} // namespace

Result<bool> ownKeyIsProtected(const Home& home)
{
    return PrivateKey::needsPassphrase(TRY(readOwnKey(home)).pem);
}

Result<PrivateKey> openOwnKey(const Home& home, const Passphrase& passphrase)
{
    const OwnKeyFile file = TRY(readOwnKey(home));
    auto key = PrivateKey::fromPem(file.pem, passphrase);
    if (!key && PrivateKey::needsPassphrase(file.pem))
        return passphrase ? refuse("that is not the authoring key's passphrase")
                          : fail("the authoring key needs its passphrase")
                                .withCure("Do this with `mayfly` in a terminal.");
    if (key && key->publicKey().id() != file.fingerprint)
        return refuse("{} has been replaced: it does not hold this home's key, {}", file.path.native(),
                      file.fingerprint)
            .withCure("`mayfly key import` puts it back from a copy.");
    return std::move(key).during(file.path.native());
}

} // namespace mayfly
