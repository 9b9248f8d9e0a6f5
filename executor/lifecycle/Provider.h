#pragma once

#include "behaviour/Decoys.h"
#include "gateway/GatewayProtocol.h"
#include "layer/Layer.h"
#include "lifecycle/Admission.h"
#include "lifecycle/Custody.h"
#include "payload/Launch.h"
#include "policy/VerifiedPolicy.h"
#include "records/Receipts.h"
#include "records/Recording.h"
#include "records/RunEvent.h"
#include "wire/TunnelProtocol.h"

#include <set>

namespace mayfly {

class ArtifactIntake;

/// A verified policy that is current, the verified image that it pins, and any layer that the run names.
struct Authority {
    VerifiedPolicy policy;
    Image image;
    std::optional<Layer> layer;
};

/// What a sandbox is to run.
struct Workload {
    Fd drive;
    std::string driveSha256;
    std::vector<std::string> command;
    std::vector<std::string> environment;
    std::optional<TerminalSize> terminal;
    std::vector<behaviour::Decoy> decoys;
    /// For the gateway alone.
    std::vector<gateway::Loan> loans;
    /// As it was signed.
    std::string manifest;

    /// Also names it in TERM.
    void giveTerminal(TerminalSize size)
    {
        terminal = size.clamped();
        suggest("TERM", "xterm-256color");
    }

    /// For the clients that bring their own list of authorities.
    void trustGateway()
    {
        suggest("NODE_EXTRA_CA_CERTS", guest::authorityFile);
        suggest("REQUESTS_CA_BUNDLE", guest::trustFile);
        suggest("SSL_CERT_FILE", guest::trustFile);
    }

    /// Sets a variable, unless the policy or the caller has.
    void suggest(const std::string& name, std::string_view value)
    {
        if (std::ranges::none_of(
                environment, [&](const std::string& variable) { return variable.starts_with(name + "="); }))
            environment.push_back(fmt::format("{}={}", name, value));
    }
};

/// Whom a sandbox is made for. All of it outlives the sandbox.
struct Commission {
    std::optional<std::string> runId;
    std::string tenant;
    const Authority& authority;
    Custody& custody;
    /// Readable once the work is cancelled.
    int cancelFd = -1;
};

struct Origin {
    /// A Pod has none.
    std::optional<Accelerator> accelerator;
    StartMethod start{};
    std::optional<std::string> templateSha256;
};

struct Enforcement {
    std::vector<Fact> isolation;
    std::vector<Fact> egress;
};

/// The tool's whole process tree is dead. All of this is the guest's word.
struct ToolExit {
    int64_t code = 0;
    bool outOfMemory = false;
    std::vector<std::string> limitsReached;
    Usage peaks;
};

struct TraceNews {
    std::vector<TraceEvent> events;
    /// Since the last news.
    int64_t lostEvents = 0;
    /// Why the trace is not whole. In the first news, why there is none.
    std::optional<std::string> gap;
};

/// The next of the bytes that the tool sent on a connection, inside any TLS. Hostile.
struct SentBytes {
    int64_t contact = 0;
    std::string bytes;
};

/// A Contact comes again whenever more is known of it.
using SandboxEvent = std::variant<OutputChunk, Usage, ToolExit, TraceNews, Contact, SentBytes>;
using EventSink = std::function<void(SandboxEvent)>;

struct TrafficEnd {
    int64_t unlistedAttempts = 0;
    std::set<std::string> limitsReached;
    /// Why the gateway went down, if it did.
    std::optional<std::string> gatewayLoss;
};

/// One place where one tool runs once. The calls come in the order of their declaration, and every wait is
/// bounded. After `launch`, an error that is a refusal means that the guest broke the protocol.
class Sandbox {
public:
    virtual ~Sandbox() = default;

    /// Only for a spare: starts it, warms it for the interpreter, and leaves it asleep. `foreseen` has no
    /// drive, and its command, if it has one, is started and held.
    virtual Status standBy(Interpreter, const Workload& /*foreseen*/) { return fail("it cannot be a spare"); }
    /// Only for a spare: wakes it, and makes it the run's.
    virtual Status dedicate(const std::string& /*runId*/, int /*cancelFd*/)
    {
        return fail("it cannot be a spare");
    }

    virtual Result<Origin> provision(const Workload& workload) = 0;
    /// Null if nothing is in the ledger. There may be a claim even though `provision` failed.
    virtual Claim* claim() = 0;
    /// Sets the guest to work on its payload, and does not wait for it.
    virtual Status prepare(const Workload& workload) = 0;
    /// Fails unless isolation, limits and the network policy are seen to be in force.
    virtual Result<Enforcement> initialize(const Sighting& sighting) = 0;

    /// `input` is the tool's stdin, or nothing.
    virtual void launch(Fd input) = 0;
    /// Empty at the deadline, or once `cancelFd` is readable.
    virtual Result<std::optional<SandboxEvent>> nextEvent(Deadline deadline, int cancelFd) = 0;
    /// Since `launch`, as the host measures it if it can.
    virtual Result<Milliseconds> cpuTime() = 0;
    virtual void resizeTerminal(TerminalSize size) = 0;
    virtual void requestStop(Seconds grace) = 0;
    /// Why the guest did not answer in time.
    virtual Error explainSilence() = 0;
    virtual Status collect(ArtifactIntake& intake, Seconds patience) = 0;
    /// Lets it end by itself, if it can, once all is collected.
    virtual Status dismiss(Seconds /*patience*/) { return {}; }
    /// Closes the network, and gives `sink` the last of the contacts and sent bytes. Also after `terminate`.
    virtual TrafficEnd endTraffic(const EventSink& sink) = 0;

    /// Ends its processes and lets go of all that it holds. Safe to repeat, and at any point.
    virtual void terminate() = 0;
    /// What its removal may take beyond the policy's time for teardown.
    [[nodiscard]] virtual Seconds furtherTeardownTime() const { return {}; }
};

class Provider {
public:
    virtual ~Provider() = default;

    [[nodiscard]] virtual Demand demandOf(const Commission& commission) const = 0;
    /// Makes nothing yet.
    virtual std::unique_ptr<Sandbox> plan(const Commission& commission) = 0;
    /// Completes a footprint whose resources were asked for without an answer, if they are there by now.
    virtual void identify(Footprint&) {}
    /// Removes what it can of resources that it made, perhaps in an earlier life of the engine. Safe to
    /// repeat.
    virtual void destroy(const std::vector<Resource>& resources) = 0;
};

struct Providers {
    Provider& microVm;
    Provider& kubernetes;

    [[nodiscard]] Provider& of(ProviderKind kind) const
    {
        return kind == ProviderKind::Kubernetes ? kubernetes : microVm;
    }
};

} // namespace mayfly
