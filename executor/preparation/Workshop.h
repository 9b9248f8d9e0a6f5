#pragma once

#include "policy/VerifiedPolicy.h"
#include "setup/Images.h"

namespace mayfly {

/// Where npm and pip fetch from when nothing is configured, as they say themselves.
struct DefaultRegistries {
    std::string npm;
    std::string pip;
    /// The host that pip's default index keeps its files on.
    std::string pipFiles;
    MAYFLY_FIELDS(npm, pip, pipFiles)
};

/// What every preparation in a home needs: the policy `prepare`, which pins an image with npm, pip and a
/// compiler.
struct Workshop {
    VerifiedPolicy policy;
    ImageDescription image;
    DefaultRegistries defaults;

    /// Makes whichever is missing, which takes some minutes the first time. Safe to interrupt.
    static Result<Workshop> open(const Home& home, const Mirrors& mirrors, const PrivateKey& key,
                                 const Errand& errand);
};

} // namespace mayfly
