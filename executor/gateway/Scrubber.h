#pragma once

#include <string>
#include <vector>

namespace mayfly::gateway {

/// Overwrites secrets in a stream with asterisks, byte for byte, so that every length still holds.
class Scrubber {
public:
    /// The ways in which a server commonly repeats a value. It has no line feed, and nor has any of these.
    static std::vector<std::string> spellingsOf(const std::string& secret);

    explicit Scrubber(const std::vector<std::string>& spellings);

    /// What can be released. The end of an unfinished line may wait for the next bytes.
    std::string add(std::string_view bytes);
    /// Releases all, as the stream has ended. Another may follow.
    std::string finish(std::string_view lastBytes = {});

private:
    const std::vector<std::string>& m_spellings;
    size_t m_longest = 1;
    std::string m_held;
    /// The same bytes as they came, in lower case.
    std::string m_searched;
};

} // namespace mayfly::gateway
