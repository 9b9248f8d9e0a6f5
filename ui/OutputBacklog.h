#pragma once

#include "records/RunEvent.h"

#include <deque>
#include <mutex>

namespace mayfly::ui {

/// A tool's output on its way from the run's thread to the screen, as printable lines. It is bounded: when
/// the tool prints faster than the screen takes it, the oldest lines are dropped and counted.
class OutputBacklog {
public:
    static constexpr size_t mostLines = 10'000;
    /// In bytes. Longer lines are broken, since the time to lay a line out grows with its length.
    static constexpr size_t longestLine = 1000;

    /// A line, or as much of it as has come. A line holds the text of one stream only.
    struct Piece {
        Stream stream{};
        std::string text;
        /// Counted from zero over both streams.
        int64_t line = 0;
    };

    void add(const OutputChunk& chunk);
    /// Releases the beginning of any character that was never completed.
    void finish();

    std::vector<Piece> take(size_t mostPieces, size_t enoughBytes);

private:
    void addText(Stream stream, std::string_view text);
    void addToLine(Stream stream, std::string_view text);
    void endLine();

    std::mutex m_mutex;
    std::deque<Piece> m_pieces;
    /// The rest belong to the thread that adds.
    std::array<std::string, 2> m_incomplete;
    std::array<bool, 2> m_interrupted{};
    int64_t m_line = 0;
    size_t m_lineLength = 0;
    Stream m_lineStream{};
};

} // namespace mayfly::ui
