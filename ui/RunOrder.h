#pragma once

#include "api/EngineClient.h"
#include "payload/Parcel.h"
#include "payload/RunRequest.h"
#include "policy/Policy.h"

namespace mayfly::ui {

/// A tool that is text in the console, and no file of the user's.
struct Snippet {
    /// Its ending picks the interpreter.
    std::string fileName;
    std::string text;
};

/// All that the console needs to start a run, and to start it again.
struct RunOrder {
    /// Or the name of a prepared layer. Unless there is a snippet.
    Path tool;
    std::optional<Snippet> snippet;
    std::vector<Path> inputs;
    RunRequest request;
    /// For the charts and the countdown. The engine goes by its own copy.
    Limits limits;

    [[nodiscard]] std::string toolName() const;
    /// Reads the files, which may block for ever, and completes the request with what they turn out to be.
    Result<Parcel> collect(const EngineClient& engine);
};

} // namespace mayfly::ui
