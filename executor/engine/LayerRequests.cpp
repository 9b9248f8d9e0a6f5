#include "base/Account.h"
#include "engine/Requests.h"
#include "evidence/Log.h"
#include "lifecycle/Authorization.h"
#include "trust/Jws.h"

namespace mayfly {
namespace {

api::LayerStatus statusOfLayer(LayerFolder& layers, const Trust& trust, const std::string& digest)
{
    api::LayerStatus status{.digest = digest, .bytes = layers.bytesOf(digest)};
    if (auto layer = layers.describe(digest)) {
        status.description = std::move(layer->description);
        status.signer = jws::signerOf(layer->token);
    }
    status.revoked = trust.revocations.ofLayer(digest).has_value();
    const auto layer = layers.open(digest);
    if (const Status usable = layer ? trust.checkLayer(digest, layer->token) : Failure(layer.error());
        !usable)
        status.problem = usable.error();
    return status;
}

} // namespace

Result<std::vector<api::LayerStatus>> Requests::answer(const api::ListLayers&)
{
    const Trust trust = TRY(currentTrust(m_engine.services));
    std::vector<api::LayerStatus> all;
    for (const std::string& digest : m_engine.layers.digests())
        all.push_back(statusOfLayer(m_engine.layers, trust, digest));
    std::ranges::stable_sort(all, std::greater(), [](const api::LayerStatus& layer) {
        return layer.description ? layer.description->builtAt : std::string();
    });
    return all;
}

Result<api::LayerStatus> Requests::answer(const api::FindLayer& request)
{
    const std::string digest = TRY(m_engine.layers.find(request.word));
    return statusOfLayer(m_engine.layers, TRY(currentTrust(m_engine.services)), digest);
}

Result<api::LayerStatus> Requests::answer(const api::RecordLayer& request)
{
    api::LayerStatus status = TRY(answer(api::FindLayer{request.digest}));
    if (status.problem)
        return Failure(*status.problem);
    TRY(m_engine.store->write([&](Db& db) {
        log::append(db, "layer.prepared", std::nullopt,
                    log::Note{{"digest", status.digest},
                              {"name", status.title()},
                              {"fetch_run", status.description.value().fetchRun},
                              {"build_run", status.description.value().buildRun},
                              {"signer", status.signer.value_or("")},
                              {"by", accountName()}});
        return Status();
    }));
    return status;
}

Status Requests::answer(const api::RemoveLayer& request)
{
    const std::string& digest = request.digest;
    m_engine.spares.dropAll(); // they hold their layers
    const Fd sole = TRY(m_engine.layers.holdAlone(digest));
    return m_engine.store->write([&](Db& db) {
        log::append(db, "layer.removed", std::nullopt, log::Note{{"digest", digest}, {"by", accountName()}});
        return m_engine.layers.remove(digest, sole);
    });
}

} // namespace mayfly
