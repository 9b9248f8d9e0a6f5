#pragma once

#include "base/Home.h"
#include "engine/RunDesk.h"
#include "engine/Settings.h"
#include "microvm/MicroVmProvider.h"
#include "pod/PodProvider.h"

namespace mayfly {

/// Owns the engine's parts and wires them together.
struct Engine {
    static Result<std::unique_ptr<Engine>> open(const Home& home);

    Engine(const Home& home, Settings loadedSettings, TrustedKeys trustedKeys, PrivateKey signingKey,
           std::unique_ptr<Store> openStore, GuestFiles guest);

    const Settings settings;
    const TrustedKeys keys;
    const PrivateKey receiptKey;
    const std::unique_ptr<Store> store;
    PolicyFolder policies;
    ImageFolder images;
    LayerFolder layers;
    MicroVmProvider microVms;
    PodProvider pods;
    const Providers providers{microVms, pods};
    Holds holds;
    Custody custody;
    Admission admission;
    Alarm alarm;
    RunBoard board;
    const SecretStore secrets;
    Spares spares;
    Services services;
    Recovery recovery;
    RunDesk desk;
};

} // namespace mayfly
