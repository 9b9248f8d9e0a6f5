#pragma once

#include "base/Home.h"
#include "evidence/Store.h"
#include "records/Behaviour.h"
#include "records/RunResult.h"

#include <map>

namespace mayfly {

/// What a made-up run did.
struct Sketch {
    using Files = std::map<std::string, std::string>;

    std::string tool = "report.py";
    std::string script = "print('hello')";
    std::string tenant = "local";
    /// One of `RunGenerator::policyNames`.
    std::string policy = "triage";
    std::optional<std::string> task;
    RunState status = RunState::Succeeded;
    WallTime received = std::chrono::system_clock::now();
    Files inputs;
    std::string output = "hello\n";
    Files artifacts;
    bool keepsPayload = false;
    std::optional<Behaviour> behaviour;

    /// The same for the same number, with common and rare values in each field.
    static Sketch varied(int64_t number, WallTime received);
};

/// Writes the evidence of runs that never ran, through the engine's own code and with a home's own keys, so
/// that all of it verifies. Only the ledger's entries for their sandboxes are left out.
class RunGenerator {
public:
    static constexpr std::array policyNames{"triage", "nightly", "forensics"};

    /// Makes the keys and the store if the home lacks them. Its engine must not be running.
    static Result<RunGenerator> open(const Home& home);

    /// In one commit.
    Result<std::vector<RunResult>> add(const std::vector<Sketch>& sketches) const;
    [[nodiscard]] Store& store() const { return *m_store; }

private:
    RunGenerator(std::unique_ptr<Store> store, PrivateKey receiptKey, PrivateKey verifierKey);

    Status installPolicies(const PrivateKey& authoringKey);
    Result<RunResult> write(Db& db, const Sketch& sketch) const;
    Status execute(Db& db, const Sketch& sketch, RunResult& run) const;
    void proveAbsence(RunResult& run) const;

    std::unique_ptr<Store> m_store;
    PrivateKey m_receiptKey;
    PrivateKey m_verifierKey;
    std::map<std::string, PolicyRef> m_policies;
};

} // namespace mayfly
