#pragma once

#include "image/ImageFolder.h"
#include "layer/LayerFolder.h"
#include "lifecycle/Alarm.h"
#include "lifecycle/Provider.h"
#include "lifecycle/RunBoard.h"
#include "lifecycle/Spares.h"
#include "policy/PolicyFolder.h"
#include "secrets/SecretStore.h"
#include "trust/KeyRing.h"

namespace mayfly {

/// The parts of the engine that runs share. Each is safe to use from any thread.
struct Services {
    const TrustedKeys& keys;
    const PrivateKey& receiptKey;
    Store& store;
    const PolicyFolder& policies;
    ImageFolder& images;
    LayerFolder& layers;
    const Providers& providers;
    Holds& holds;
    Custody& custody;
    Admission& admission;
    Alarm& alarm;
    RunBoard& board;
    const SecretStore& secrets;
    Spares& spares;
};

} // namespace mayfly
