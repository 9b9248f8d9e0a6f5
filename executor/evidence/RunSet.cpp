#include "evidence/RunSet.h"

namespace mayfly::runs {

uint64_t RunSet::runsIn(int64_t block) const
{
    if (block < 0 || block > blockOf(m_last))
        return 0;
    const uint64_t upToLast =
        block < blockOf(m_last) ? UINT64_MAX : (static_cast<uint64_t>(bitOf(m_last)) << 1) - 1;
    return block == 0 ? upToLast & ~uint64_t{1} : upToLast;
}

void RunSet::add(int64_t block, int64_t members)
{
    if (const uint64_t real = runsIn(block) & static_cast<uint64_t>(members); real != 0)
        m_blocks[static_cast<size_t>(block)] |= real;
}

void RunSet::put(int64_t number, bool isMember)
{
    if (isMember)
        add(blockOf(number), bitOf(number));
    else if (has(number))
        m_blocks[static_cast<size_t>(blockOf(number))] &= ~static_cast<uint64_t>(bitOf(number));
}

void RunSet::keepOnly(const RunSet& others)
{
    for (size_t block = 0; block < m_blocks.size(); ++block)
        m_blocks[block] &= others.m_blocks.at(block);
}

void RunSet::invert()
{
    for (size_t block = 0; block < m_blocks.size(); ++block)
        m_blocks[block] ^= runsIn(static_cast<int64_t>(block));
}

int RunSet::countAmong(int64_t block, int64_t members) const
{
    return runsIn(block) == 0
               ? 0
               : std::popcount(m_blocks[static_cast<size_t>(block)] & static_cast<uint64_t>(members));
}

std::vector<int64_t> RunSet::newestFirst() const
{
    std::vector<int64_t> numbers;
    for (int64_t block = blockOf(m_last); block >= 0; --block) {
        for (uint64_t left = m_blocks[static_cast<size_t>(block)]; left != 0; left ^= std::bit_floor(left))
            numbers.push_back(block * blockSize + blockSize - 1 - std::countl_zero(left));
    }
    return numbers;
}

} // namespace mayfly::runs
