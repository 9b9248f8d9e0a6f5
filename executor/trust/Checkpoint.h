#pragma once

#include "trust/Keys.h"
#include "trust/Merkle.h"

namespace mayfly {

/// A key as C2SP signed notes name it.
struct NoteVerifier {
    std::string name;
    PublicKey key;

    /// Reads the form `name+id+key`.
    static Result<NoteVerifier> parse(std::string_view text);
    [[nodiscard]] std::string text() const;

    /// The note's text, if this key signed it.
    Result<std::string> open(std::string_view note) const;
};

/// A log is named after its key, so that two homes never share an origin.
NoteVerifier logVerifier(const PublicKey& logKey);

/// C2SP checkpoints, version 1.
std::string signCheckpoint(const merkle::Head& head, const PrivateKey& logKey);
Result<merkle::Head> verifyCheckpoint(std::string_view note, const PublicKey& logKey);

} // namespace mayfly
