#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace mayfly::runs {

/// Some of the runs numbered 1 to `last`, a bit for each, in the same blocks as the index has.
class RunSet {
public:
    static constexpr int64_t blockSize = 64;
    static int64_t blockOf(int64_t number) { return number / blockSize; }
    static int64_t bitOf(int64_t number)
    {
        return static_cast<int64_t>(uint64_t{1} << (number & (blockSize - 1)));
    }

    /// Empty.
    explicit RunSet(int64_t last)
        : m_last(last)
        , m_blocks(static_cast<size_t>(blockOf(last) + 1))
    {
    }

    /// Leaves out numbers that no run has.
    void add(int64_t block, int64_t members);
    void put(int64_t number, bool isMember);
    void keepOnly(const RunSet& others);
    void invert();

    [[nodiscard]] int64_t last() const { return m_last; }
    [[nodiscard]] int countAmong(int64_t block, int64_t members) const;
    [[nodiscard]] bool has(int64_t number) const { return countAmong(blockOf(number), bitOf(number)) > 0; }
    [[nodiscard]] std::vector<int64_t> newestFirst() const;

private:
    [[nodiscard]] uint64_t runsIn(int64_t block) const;

    int64_t m_last;
    std::vector<uint64_t> m_blocks;
};

} // namespace mayfly::runs
