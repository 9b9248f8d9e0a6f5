#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// The tree of RFC 6962, with the proofs of RFC 9162. Hashes are 32 raw bytes.
namespace mayfly::merkle {

using Hash = std::string;
using Proof = std::vector<Hash>;

Hash leafHash(std::string_view entry);

/// The hash of the complete subtree over leaves [index * 2^level, (index + 1) * 2^level).
struct Node {
    int level = 0;
    int64_t index = 0;
    Hash hash;
};

/// A view of a tree whose complete subtrees are stored elsewhere. Each operation reads O(log n) of them.
class Tree {
public:
    using Lookup = std::function<Hash(int level, int64_t index)>;

    Tree(int64_t size, Lookup lookup)
        : m_size(size)
        , m_lookup(std::move(lookup))
    {
    }

    [[nodiscard]] Hash root() const;
    /// What must be stored to add one leaf.
    [[nodiscard]] std::vector<Node> nodesToAppend(Hash leaf) const;
    [[nodiscard]] Proof inclusionProof(int64_t index) const;
    [[nodiscard]] Proof consistencyProof(int64_t earlierSize) const;

private:
    [[nodiscard]] Hash hashOf(int64_t begin, int64_t end) const;

    int64_t m_size;
    Lookup m_lookup;
};

struct Head {
    int64_t size = 0;
    Hash root;
};

bool provesInclusion(const Proof& proof, const Hash& leaf, int64_t index, const Head& head);
bool provesConsistency(const Proof& proof, const Head& earlier, const Head& later);

} // namespace mayfly::merkle
