#pragma once

#include "dossier/Dossier.h"

namespace mayfly::report {

/// The beginning and the end of a stream: a printed page or two. It is as hostile as the whole.
struct Excerpt {
    std::string head;
    /// Empty unless something is left out before it.
    std::string tail;
    /// The tool had a terminal, and this is the text that it left there.
    bool isScreen = false;
};

/// Fails unless all of the stream is there and has its digest.
Result<Excerpt> excerptOf(const Dossier& run, const OutputDigest& output);

} // namespace mayfly::report
