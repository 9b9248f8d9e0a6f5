#pragma once

#include "base/Files.h"
#include "fuzz/ScratchFolder.h"

#include <gtest/gtest.h>

namespace mayfly {

using namespace std::string_literals;
using Strings = std::vector<std::string>;

/// The value. An error ends the test, with its message.
template <class T>
T must(Result<T> result)
{
    if (!result)
        throw std::runtime_error(printable(result.error().text()));
    return std::move(result).take();
}

template <class T>
testing::AssertionResult succeeds(const Result<T>& result)
{
    return result ? testing::AssertionSuccess()
                  : testing::AssertionFailure() << printable(result.error().text());
}

inline testing::AssertionResult says(std::string_view text, std::string_view words)
{
    if (mentions(text, words))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << printable(text) << "\" does not say \"" << words << '"';
}

inline testing::AssertionResult isError(const Error* error, bool refusal, std::string_view words)
{
    if (!error)
        return testing::AssertionFailure() << "it succeeded, and should have said \"" << words << '"';
    if (error->refusal != refusal)
        return testing::AssertionFailure() << (refusal ? "not a refusal: " : "a refusal: ") << error->message;
    return says(error->text(), words);
}

/// A check found something wrong, and its message or cure has these words.
template <class T>
testing::AssertionResult refused(const Result<T>& result, std::string_view words)
{
    return isError(result ? nullptr : &result.error(), true, words);
}

/// A step could not be carried out, and its message or cure has these words.
template <class T>
testing::AssertionResult failed(const Result<T>& result, std::string_view words)
{
    return isError(result ? nullptr : &result.error(), false, words);
}

/// Writes a file, and the folders above it.
inline Path put(const Path& file, std::string_view content, mode_t mode = 0644)
{
    must(makeFolders(file.parent_path()));
    must(writeFile(file, content, mode));
    return file;
}

inline std::string contentOf(const Path& file)
{
    return must(readFile(file));
}

inline int modeOf(const Path& file)
{
    return static_cast<int>(std::filesystem::status(file).permissions());
}

/// `text` with the first `from` changed, which must be there.
inline std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    return text.replace(text.find(from), from.size(), to);
}

} // namespace mayfly
