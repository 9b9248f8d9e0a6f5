#pragma once

#include <string>
#include <string_view>

/// What differs between any two runs of a tool, or between two of its versions, and says nothing about what
/// it does.
namespace mayfly::behaviour {

/// A path or a command line, with a mark in the place of process ids, temporary names, random
/// values, versions, and `tool`, which is the name of the tool's file or folder.
std::string withoutNoise(std::string_view text, std::string_view tool);

/// The target of a request, with the names in its query but not their values.
std::string targetWithoutNoise(std::string_view target);

/// With a mark in the place of each number.
std::string withoutNumbers(std::string_view text);

} // namespace mayfly::behaviour
