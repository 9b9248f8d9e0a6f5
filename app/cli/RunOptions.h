#pragma once

#include "cli/Command.h"
#include "policy/VerifiedPolicy.h"

namespace mayfly::cli {

/// The options of `run` that the `mcp` commands take too.
struct RunOptions {
    RunRequest request;
    std::string tool;
    std::optional<std::string> draftFile;
    std::vector<std::string> inputs;
    std::vector<std::string> assignments;
    std::optional<std::string> outputFolder;
    std::optional<std::string> resultFile;
    bool overwrite = false;

    /// TOOL, and what `declareEntry` does.
    void declareTool(Command command);
    /// How to find what to run inside a tool.
    void declareEntry(Command command);
    /// What any run is given.
    void declareWork(Command command);
    /// That, and the caller's id for it.
    void declareRequest(Command command);
    /// That, a trial, and where the results go.
    void declare(Command command);
    /// For a command that makes one request.
    void declareIdempotency(Command command);

    /// Also makes sure that the results will have somewhere to go.
    Result<RunRequest> requestWith(const Home& home, const std::vector<std::string>& arguments) const;
    [[nodiscard]] std::vector<Path> inputPaths() const { return {inputs.begin(), inputs.end()}; }

    /// Says what went wrong, and gives false, if something that the user asked for did not arrive.
    [[nodiscard]] bool handOver(const Home& home, const RunResult& result) const;
};

/// The policy that a request names, read without the engine.
Result<VerifiedPolicy> policyOf(const Home& home, const RunRequest& request);

} // namespace mayfly::cli
