#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mayfly::behaviour {

/// A file of made-up credentials that the tool has no business with.
struct Decoy {
    std::string path;
    /// "SSH key", "AWS key".
    std::string what;
    std::string content;
    /// The stretches of the content that are random, by which it is known wherever it turns up.
    std::vector<std::string> secrets;
    /// The programs that read such a file by themselves.
    std::vector<std::string> clients;
    /// How long ago it seems to have been written.
    int64_t ageSeconds = 0;
};

/// Fresh ones, the most telling first. Their hosts are under .internal, which the public DNS never answers.
std::vector<Decoy> makeDecoys();

} // namespace mayfly::behaviour
