#pragma once

#include "behaviour/Decoys.h"

#include <set>
#include <string_view>
#include <unordered_map>

/// Finds decoys in a stream of bytes. Escapes are undone and all but letters and digits is dropped first, so
/// that line breaks, separators, case and the choice of a base64 alphabet make no difference.
namespace mayfly::behaviour {

struct Sighted {
    /// Its position among the decoys.
    size_t decoy = 0;
    /// "base64", "hex", or empty.
    std::string_view encoding;
    auto operator<=>(const Sighted&) const = default; // NOLINT(modernize-use-nullptr): a false alarm
};

/// Each stretch of 15 bytes of each secret, in each encoding. Some stretch begins where base64 begins a
/// group, whatever came before the secret.
class Needles {
public:
    explicit Needles(const std::vector<Decoy>& decoys);

    [[nodiscard]] bool empty() const { return m_byBeginning.empty(); }
    /// `symbols` has only lower-case letters and digits.
    void findIn(std::string_view symbols, std::set<Sighted>& found) const;

private:
    void add(std::string_view text, Sighted meaning);

    /// Spares nearly every position a look into the table.
    std::vector<bool> m_mayBegin;
    std::unordered_multimap<uint64_t, std::pair<std::string, Sighted>> m_byBeginning;
};

/// One stream, in chunks of any size.
class LeakScan {
public:
    std::set<Sighted> add(std::string_view bytes, const Needles& needles);

private:
    /// The end of the last chunk, which may be the beginning of an escape, and the last symbols before it.
    std::string m_unread;
    std::string m_symbols;
};

} // namespace mayfly::behaviour
