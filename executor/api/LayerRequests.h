#pragma once

#include "layer/Layer.h"

namespace mayfly::api {

struct LayerStatus {
    std::string digest;
    /// These are present if a key that was ever trusted signed it, even if it has a problem.
    std::optional<LayerDescription> description;
    std::optional<std::string> signer;
    int64_t bytes = 0;
    bool revoked = false;
    /// Why no run can use it.
    std::optional<Error> problem;
    MAYFLY_FIELDS(digest, description, signer, bytes, revoked, problem)

    /// "name@version".
    [[nodiscard]] std::string title() const
    {
        return description ? description->title() : shortDigest(digest);
    }
};

/// Newest first. Every file of each has been checked.
struct ListLayers {
    using Reply = std::vector<LayerStatus>;
};

/// By name, name@version or the start of its digest. The error is a refusal if several match, and not if
/// none does.
struct FindLayer {
    using Reply = LayerStatus;
    std::string word;
    MAYFLY_FIELDS(word)
};

/// Checks a layer that a client has put in place, and logs its arrival.
struct RecordLayer {
    using Reply = LayerStatus;
    std::string digest;
    MAYFLY_FIELDS(digest)
};

/// Refused while a run uses it.
struct RemoveLayer {
    using Reply = void;
    std::string digest;
    MAYFLY_FIELDS(digest)
};

} // namespace mayfly::api
