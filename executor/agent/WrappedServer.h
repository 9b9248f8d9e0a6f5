#pragma once

#include "agent/Toolbox.h"

#include <mutex>

namespace mayfly::agent {

/// Stands in for an MCP server: it offers the pinned tools, and starts the server in a new VM for each call.
class WrappedServer : public Toolbox {
public:
    static constexpr std::string_view warning =
        "Each call starts the server afresh in a VM of its own, so the server keeps no state between calls.";

    /// `request` has a plan that only lists.
    WrappedServer(Home home, RunRequest request, Parcel parcel, Witness witness)
        : m_home(std::move(home))
        , m_request(std::move(request))
        , m_parcel(std::move(parcel))
        , m_witness(std::move(witness))
    {
    }

    /// The server's own instructions are not pinned, so they are not passed on.
    [[nodiscard]] std::string instructions() const override { return std::string(warning); }
    /// Lists them in a VM if none are pinned yet. What it gives first, it gives for good.
    Result<std::vector<mcp::Tool>> tools(Errand& errand) override;
    Result<mcp::JsonObject> call(const mcp::Tool& tool, const mcp::JsonObject& arguments,
                                 Errand& errand) override;

private:
    Result<Aftermath> ask(RunRequest request, Errand& errand);

    const Home m_home;
    const RunRequest m_request;
    const Parcel m_parcel;
    const Witness m_witness;
    std::mutex m_listing;
    std::optional<std::vector<mcp::Tool>> m_tools;
    std::atomic<bool> m_skipDiscovery = false;
};

} // namespace mayfly::agent
