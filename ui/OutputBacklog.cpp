#include "ui/OutputBacklog.h"

#include "base/Text.h"

namespace mayfly::ui {

void OutputBacklog::add(const OutputChunk& chunk)
{
    std::string& incomplete = m_incomplete.at(static_cast<size_t>(chunk.stream));
    const std::string bytes = incomplete + chunk.bytes;
    const size_t whole = bytes.size() - incompleteUtf8Tail(bytes);
    incomplete = bytes.substr(whole);
    addText(chunk.stream, printableLines(std::string_view(bytes).substr(0, whole)));
}

void OutputBacklog::finish()
{
    for (const Stream stream : {Stream::Stdout, Stream::Stderr})
        addText(stream, printableLines(std::exchange(m_incomplete.at(static_cast<size_t>(stream)), {})));
}

std::vector<OutputBacklog::Piece> OutputBacklog::take(size_t mostPieces, size_t enoughBytes)
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Piece> taken;
    for (size_t bytes = 0; taken.size() < mostPieces && bytes < enoughBytes && !m_pieces.empty();
         m_pieces.pop_front())
        bytes += taken.emplace_back(std::move(m_pieces.front())).text.size();
    return taken;
}

void OutputBacklog::addText(Stream stream, std::string_view text)
{
    // A line's feed often comes in a write of its own. If the other stream got in first, the line has ended.
    if (!text.empty() && std::exchange(m_interrupted.at(static_cast<size_t>(stream)), false) &&
        text.front() == '\n')
        text.remove_prefix(1);
    while (!text.empty()) {
        if (m_lineLength > 0 && stream != m_lineStream) {
            m_interrupted.at(static_cast<size_t>(m_lineStream)) = true;
            endLine();
        }
        std::string_view fitting = text.substr(0, longestLine - m_lineLength);
        fitting = fitting.substr(0, fitting.find('\n'));
        fitting.remove_suffix(incompleteUtf8Tail(fitting));
        addToLine(stream, fitting);
        text.remove_prefix(fitting.size());
        if (!text.empty())
            endLine();
        if (text.starts_with('\n'))
            text.remove_prefix(1);
    }
}

void OutputBacklog::addToLine(Stream stream, std::string_view text)
{
    m_lineStream = stream;
    m_lineLength += text.size();
    const std::scoped_lock lock(m_mutex);
    if (m_pieces.empty() || m_pieces.back().line != m_line)
        m_pieces.push_back({.stream = stream, .line = m_line});
    m_pieces.back().text += text;
    if (m_pieces.size() > mostLines)
        m_pieces.pop_front();
}

void OutputBacklog::endLine()
{
    ++m_line;
    m_lineLength = 0;
}

} // namespace mayfly::ui
