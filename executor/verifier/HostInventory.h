#pragma once

#include "base/ProcFs.h"
#include "verifier/Inventory.h"

namespace mayfly {

/// One pass over this host's process, mount and socket tables, for traces of one sandbox.
class HostInventory final : public Inventory {
public:
    static Result<HostInventory> take(const std::string& sandboxId);

    [[nodiscard]] std::vector<std::string> find(const Resource& resource) const override;
    [[nodiscard]] std::string_view method(ResourceKind kind) const override;
    [[nodiscard]] std::vector<Resource> discover() const override;

    [[nodiscard]] int64_t processesExamined() const { return std::ssize(m_processes); }
    [[nodiscard]] int64_t processesUnreadable() const;

private:
    /// Something that a process keeps alive.
    struct Hold {
        std::string how;
        std::string what;
    };

    struct Process {
        pid_t pid = 0;
        procfs::ProcessStat stat;
        /// Which of the sandbox's jails it belongs to, if any.
        std::string jail;
        bool bearsMarker = false;
        bool seesJailMount = false;
        bool readable = false;
        std::string mountNamespace;
        std::vector<Hold> holds;

        [[nodiscard]] std::string label() const;
        [[nodiscard]] std::string role(const char* ofProgram) const;
    };

    Status examineAll();
    Status examine(Process& process) const;
    Status examineMounts(Process& process) const;
    [[nodiscard]] bool isOfInterest(std::string_view name) const;
    static std::optional<std::string> evidenceIn(const Process& process, const Resource& resource);

    std::string m_sandboxId;
    std::vector<std::string> m_jails;
    std::vector<Process> m_processes;
    std::string m_unixSockets;
};

} // namespace mayfly
