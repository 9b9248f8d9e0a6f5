#include "report/Excerpt.h"

#include "terminal/Emulator.h"

namespace mayfly::report {
namespace {

constexpr int64_t bytesAtEachEnd = 4 * kib;
constexpr int64_t linesAtEachEnd = 40;
/// A tool decides how much work its output is for an emulator.
constexpr int64_t mostEmulated = mib;

/// How much of the text, read from `begin`, fits one end of an excerpt.
template <class Iterator>
size_t fitting(const Iterator& begin, const Iterator& end)
{
    Iterator at = begin;
    for (int64_t lines = 0; at != end && at - begin < bytesAtEachEnd; ++at) {
        if (*at == '\n' && ++lines == linesAtEachEnd)
            break;
    }
    return at - begin;
}

Excerpt cut(std::string_view text)
{
    const std::string_view head = text.substr(0, fitting(text.begin(), text.end()));
    std::string_view tail = text.substr(text.size() - fitting(text.rbegin(), text.rend()));
    if (head.size() + 1 + tail.size() >= text.size())
        return {std::string(text)};
    for (int skipped = 0;
         skipped < 3 && !tail.empty() && (static_cast<unsigned char>(tail.front()) & 0xc0U) == 0x80;
         ++skipped)
        tail.remove_prefix(1);
    return {std::string(head.substr(0, head.size() - incompleteUtf8Tail(head))), std::string(tail)};
}

std::string screenAfter(std::string_view transcript, const std::vector<Moment>& moments)
{
    terminal::Emulator emulator(*moments.front().terminal);
    size_t written = 0;
    for (const Moment& moment : moments) {
        if (moment.terminal && moment.terminal != emulator.size())
            emulator.resize(*moment.terminal);
        const size_t due = std::clamp<size_t>(moment.stdoutBytes, written, transcript.size());
        emulator.write(transcript.substr(written, due - written));
        written = due;
    }
    return Path(emulator.text())
        .native(); // the standard library's one conversion to UTF-8 that is not deprecated
}

} // namespace

Result<Excerpt> excerptOf(const Dossier& run, const OutputDigest& output)
{
    const bool isScreen = output.stream == Stream::Stdout && output.size <= mostEmulated && run.recording &&
                          !run.recording->moments.empty() && run.recording->moments.front().terminal;
    // The middle goes as it comes, but enough of it stays for `cut` to see that there was one.
    constexpr int64_t keptAtEachEnd = mostEmulated;
    std::string text;
    TRY(run.stream(output.sha256, [&](std::string_view part) {
        text += part;
        if (std::ssize(text) > 3 * keptAtEachEnd)
            text.erase(keptAtEachEnd, text.size() - 2 * keptAtEachEnd);
        return Status();
    }));
    Excerpt excerpt = cut(isScreen ? screenAfter(text, run.recording->moments) : text);
    excerpt.isScreen = isScreen;
    return excerpt;
}

} // namespace mayfly::report
