#include "trust/Merkle.h"

#include "base/Sha256.h"

#include <bit>

namespace mayfly::merkle {
namespace {

Hash nodeHash(const Hash& left, const Hash& right)
{
    return Sha256().add("\x01").add(left).add(right).raw();
}

int64_t splitPoint(int64_t begin, int64_t end)
{
    return begin + static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(end - begin - 1)));
}

struct Sibling {
    int64_t begin;
    int64_t end;
    bool onTheLeft;
};

/// The way from a subtree up to the root. Making a proof and checking it walk the same way.
struct Climb {
    int64_t begin = 0;
    int64_t end = 0;
    std::vector<Sibling> siblings;
};

enum class From { Leaf, LargestSubtreeEndingThere };

Climb climb(From from, int64_t leaf, int64_t size)
{
    Climb way{0, size, {}};
    while (from == From::Leaf ? way.end - way.begin > 1 : way.end != leaf + 1) {
        const int64_t middle = splitPoint(way.begin, way.end);
        const bool goRight = leaf >= middle;
        way.siblings.push_back(goRight ? Sibling{way.begin, middle, true} : Sibling{middle, way.end, false});
        (goRight ? way.begin : way.end) = middle;
    }
    std::reverse(way.siblings.begin(), way.siblings.end());
    return way;
}

} // namespace

Hash leafHash(std::string_view entry)
{
    return Sha256().add({"\0", 1}).add(entry).raw();
}

Hash Tree::root() const
{
    return m_size == 0 ? Sha256().raw() : hashOf(0, m_size);
}

std::vector<Node> Tree::nodesToAppend(Hash leaf) const
{
    std::vector<Node> nodes{{0, m_size, std::move(leaf)}};
    while (nodes.back().index % 2 == 1) {
        const Node right = nodes.back();
        nodes.push_back(
            {right.level + 1, right.index / 2, nodeHash(m_lookup(right.level, right.index - 1), right.hash)});
    }
    return nodes;
}

Proof Tree::inclusionProof(int64_t index) const
{
    Proof proof;
    for (const Sibling& sibling : climb(From::Leaf, index, m_size).siblings)
        proof.push_back(hashOf(sibling.begin, sibling.end));
    return proof;
}

Proof Tree::consistencyProof(int64_t earlierSize) const
{
    Proof proof;
    if (earlierSize <= 0 || earlierSize > m_size)
        return proof;
    const Climb way = climb(From::LargestSubtreeEndingThere, earlierSize - 1, m_size);
    if (way.begin != 0) // otherwise it is the earlier root, which the verifier has
        proof.push_back(hashOf(way.begin, way.end));
    for (const Sibling& sibling : way.siblings)
        proof.push_back(hashOf(sibling.begin, sibling.end));
    return proof;
}

Hash Tree::hashOf(int64_t begin, int64_t end) const
{
    if (const auto width = static_cast<uint64_t>(end - begin); std::has_single_bit(width))
        return m_lookup(std::countr_zero(width), begin / (end - begin));
    const int64_t middle = splitPoint(begin, end);
    return nodeHash(hashOf(begin, middle), hashOf(middle, end));
}

bool provesInclusion(const Proof& proof, const Hash& leaf, int64_t index, const Head& head)
{
    if (index < 0 || index >= head.size)
        return false;
    const Climb way = climb(From::Leaf, index, head.size);
    if (proof.size() != way.siblings.size())
        return false;
    Hash root = leaf;
    for (size_t step = 0; step < proof.size(); ++step)
        root = way.siblings[step].onTheLeft ? nodeHash(proof[step], root) : nodeHash(root, proof[step]);
    return root == head.root;
}

bool provesConsistency(const Proof& proof, const Head& earlier, const Head& later)
{
    if (earlier.size < 0 || earlier.size > later.size)
        return false;
    if (earlier.size == 0)
        return proof.empty() && earlier.root == Sha256().raw();
    const Climb way = climb(From::LargestSubtreeEndingThere, earlier.size - 1, later.size);
    const bool startsAtEarlierRoot = way.begin == 0;
    if (proof.size() != way.siblings.size() + (startsAtEarlierRoot ? 0 : 1))
        return false;

    auto next = proof.begin();
    Hash earlierRoot = startsAtEarlierRoot ? earlier.root : *next++;
    Hash laterRoot = earlierRoot;
    for (const Sibling& sibling : way.siblings) {
        const Hash& hash = *next++;
        if (sibling.onTheLeft)
            earlierRoot = nodeHash(hash, earlierRoot);
        laterRoot = sibling.onTheLeft ? nodeHash(hash, laterRoot) : nodeHash(laterRoot, hash);
    }
    return earlierRoot == earlier.root && laterRoot == later.root;
}

} // namespace mayfly::merkle
