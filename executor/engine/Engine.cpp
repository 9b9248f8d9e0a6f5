#include "engine/Engine.h"

#include "base/Programs.h"
#include "evidence/Trust.h"
#include "trust/KeyFolder.h"

namespace mayfly {

Result<std::unique_ptr<Engine>> Engine::open(const Home& home)
{
    const KeyFolder keyFolder(home.keys());
    const Settings settings = TRY(Settings::load(home.settings()));
    PrivateKey receiptKey = TRY(keyFolder.privateKey(KeyRole::Receipt));
    std::string archive = TRY(readFile(helperPath("guest.cpio"), 64 * mib));
    GuestFiles guest{std::move(archive), TRY(readFile(helperPath("rehearsal.erofs"), mib))};
    auto store = TRY(Store::open(home.evidence(), TRY(keyFolder.privateKey(KeyRole::Log))));
    Trust trust = TRY(trustOf(home));
    // An engine starts even on a store that it cannot write to, to say so.
    if (trust.own().since.empty())
        std::ignore = store->write([&](Db& db) { return trust_log::pin(db, trust.keys); });
    return std::make_unique<Engine>(home, settings, std::move(trust.keys), std::move(receiptKey),
                                    std::move(store), std::move(guest));
}

Engine::Engine(const Home& home, Settings loadedSettings, TrustedKeys trustedKeys, PrivateKey signingKey,
               std::unique_ptr<Store> openStore, GuestFiles guest)
    : settings(loadedSettings)
    , keys(std::move(trustedKeys))
    , receiptKey(std::move(signingKey))
    , store(std::move(openStore))
    , policies(home.policies(), keys.authoring)
    , images(home.images(), keys.authoring)
    , layers(home.layers(), keys.authoring)
    , microVms(home.cache(), receiptKey, std::move(guest))
    , pods(home.cluster())
    , custody(*store, VerifierClient(home, keys.verifier), providers, holds)
    , admission(settings.capacity())
    , alarm(*store)
    , secrets(home)
    , spares(settings.spares, settings.capacity())
    , services{keys,  receiptKey, *store,    policies, images, layers,  providers,
               holds, custody,    admission, alarm,    board,  secrets, spares}
    , recovery(services)
    , desk(services, recovery)
{
}

} // namespace mayfly
