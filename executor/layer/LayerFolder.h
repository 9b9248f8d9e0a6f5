#pragma once

#include "image/Shelf.h"
#include "layer/Layer.h"

namespace mayfly {

class LayerFolder : public Shelf {
public:
    LayerFolder(Path folder, KeyRing authors);

    /// Checks the description, and not the files.
    Result<SignedLayer> describe(const std::string& digest) const;
    /// Those whose description verifies, newest first.
    [[nodiscard]] std::vector<SignedLayer> describeAll() const;

    /// The digest of the layer that a user means: by the start of its digest, its name, or its name and
    /// version. Of one version that was prepared more than once, it is the newest. The error is a refusal if
    /// several match, and not if none does.
    Result<std::string> find(std::string_view word) const;

    /// Refuses a layer that is not exactly what was signed.
    Result<Layer> open(const std::string& digest);

    Status add(const SignedLayer& layer, const Filler& fill) const
    {
        return put(layer.digest, layer.token, fill);
    }

    /// The digest stays the same.
    Status signAnew(const SignedLayer& layer, const PrivateKey& key) const;

private:
    KeyRing m_authors;
};

} // namespace mayfly
