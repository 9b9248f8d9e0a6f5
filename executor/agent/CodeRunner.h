#pragma once

#include "agent/Toolbox.h"
#include "policy/Policy.h"

namespace mayfly::agent {

/// Tools that run an agent's code, one for each language that the policy allows. An agent gives bytes and
/// arguments: it can name nothing on the host, and choose nothing of the request.
class CodeRunner : public Toolbox {
public:
    /// Of the artifacts of one run, how much goes back to the agent. The evidence has all.
    static constexpr int64_t mostArtifactBytes = mib;
    static constexpr size_t mostArtifacts = 200;

    /// `inputs` are given to every run.
    CodeRunner(Home home, RunRequest request, const Policy& policy, std::vector<Path> inputs,
               Witness witness);

    [[nodiscard]] std::string instructions() const override;
    Result<std::vector<mcp::Tool>> tools(Errand&) override { return m_tools; }
    Result<mcp::JsonObject> call(const mcp::Tool& tool, const mcp::JsonObject& arguments,
                                 Errand& errand) override;

private:
    const Home m_home;
    const RunRequest m_request;
    const std::vector<Path> m_inputs;
    const Witness m_witness;
    std::vector<mcp::Tool> m_tools;
};

} // namespace mayfly::agent
