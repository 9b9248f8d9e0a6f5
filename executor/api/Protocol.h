#pragma once

#include "api/BrokerRequests.h"
#include "api/ImageRequests.h"
#include "api/LayerRequests.h"
#include "api/McpRequests.h"
#include "api/RetentionRequests.h"
#include "api/TrustRequests.h"
#include "evidence/Listing.h"
#include "payload/Parcel.h"
#include "payload/RunRequest.h"
#include "records/Activity.h"
#include "records/Alert.h"
#include "records/RunEvent.h"

/// The engine's one API. A connection carries the engine's Welcome, one byte with the client's descriptors,
/// one Request, and then its Reply or, for Submit, RunEvents.
namespace mayfly::api {

/// Raise it with any change to a message. Welcome alone must never change.
inline constexpr int64_t protocolVersion = 6;
inline constexpr size_t largestMessage = 256 * mib;

struct Welcome {
    int64_t protocol = protocolVersion;
    MAYFLY_FIELDS(protocol)
};

/// Comes with the parcel's content and, optionally, a pipe for the tool's stdin. A client cancels the run by
/// shutting its side of the connection for writing, or by going away. Until then, it may send a TerminalSize
/// at any time.
struct Submit {
    RunRequest request;
    std::vector<ParcelEntry> entries;
    MAYFLY_FIELDS(request, entries)
};

/// From the broker, with one descriptor: a stream to someone who claims to be the runner of a run's Pod.
/// Answered once the run has taken it, which it does only once.
struct JoinRunner {
    using Reply = void;
    std::string runId;
    /// Of the certificate that it showed.
    std::string fingerprint;
    MAYFLY_FIELDS(runId, fingerprint)
};

struct ListRuns {
    using Reply = std::vector<RunResult>;
    runs::Filter filter;
    MAYFLY_FIELDS(filter)
};

/// With a tenant, the request is made for that tenant, and other tenants' runs do not exist.
struct ShowRun {
    using Reply = RunResult;
    std::string id;
    std::optional<std::string> tenant;
    MAYFLY_FIELDS(id, tenant)
};

/// Answered once the run has ended.
struct CancelRun {
    using Reply = RunResult;
    std::string id;
    std::optional<std::string> tenant;
    /// Becomes the run's reason.
    std::string how = "by `mayfly cancel`";
    MAYFLY_FIELDS(id, tenant, how)
};

/// Answered from memory, so it can be asked many times a second. A watcher is sent no output, and its going
/// away touches no run.
struct GetActivity {
    using Reply = Activity;
    std::string closeUpId;
    MAYFLY_FIELDS(closeUpId)
};

/// Logged as made by the account that the engine runs under, which is the only one that it answers.
struct AddNote {
    using Reply = void;
    std::string runId;
    std::string text;
    MAYFLY_FIELDS(runId, text)
};

struct EngineStatus {
    std::optional<int64_t> pid;
    std::optional<std::string> version;
    int64_t sparesReady = 0;
    int64_t running = 0;
    int64_t queued = 0;
    int64_t unacknowledgedAlerts = 0;
    int64_t logEntries = 0;
    /// Why new runs are refused, if they are.
    std::optional<std::string> admissionStopped;
    int64_t quarantined = 0;
    /// The reason given for a pause or an emergency stop, while it lasts.
    std::optional<std::string> paused;
    MAYFLY_FIELDS(pid, version, sparesReady, running, queued, unacknowledgedAlerts, logEntries,
                  admissionStopped, quarantined, paused)
};

struct GetStatus {
    using Reply = EngineStatus;
};

struct PolicyStatus {
    std::string name;
    bool installed = false;
    /// The highest version that this name has had here, or zero.
    int64_t highestVersion = 0;
    /// Present if a trusted key signed it, even if it is expired or too old.
    std::optional<std::string> token;
    /// Why no run can use it.
    std::optional<Error> problem;
    MAYFLY_FIELDS(name, installed, highestVersion, token, problem)
};

struct ListPolicies {
    using Reply = std::vector<PolicyStatus>;
};

struct DescribePolicy {
    using Reply = PolicyStatus;
    std::string name;
    MAYFLY_FIELDS(name)
};

struct InstallPolicy {
    using Reply = PolicyRef;
    std::string token;
    MAYFLY_FIELDS(token)
};

struct Readiness {
    Accelerator accelerator{};
    std::optional<Error> whyNotKvm;
    std::optional<Error> whyNoClones;
    MAYFLY_FIELDS(accelerator, whyNotKvm, whyNoClones)
};

/// Chooses the accelerator, makes sure of the policy's template, and tries a clone of it.
struct WarmUp {
    using Reply = Readiness;
    std::string policy;
    /// To try this image in place of the one that the policy pins.
    std::optional<std::string> image;
    MAYFLY_FIELDS(policy, image)
};

struct ListQuarantine {
    using Reply = std::vector<Quarantine>;
};

struct RetryQuarantine {
    using Reply = void;
    std::string id;
    MAYFLY_FIELDS(id)
};

struct ReleaseQuarantine {
    using Reply = void;
    std::string id;
    std::string reason;
    MAYFLY_FIELDS(id, reason)
};

struct ListAlerts {
    using Reply = std::vector<Alert>;
    bool withAcknowledged = false;
    MAYFLY_FIELDS(withAcknowledged)
};

struct AcknowledgeAlert {
    using Reply = void;
    int64_t id = 0;
    MAYFLY_FIELDS(id)
};

/// Gives the ids of the runs that it ended.
struct Pause {
    using Reply = std::vector<std::string>;
    std::string reason;
    bool endLiveRuns = false;
    MAYFLY_FIELDS(reason, endLiveRuns)
};

struct Resume {
    using Reply = void;
};

using Request =
    std::variant<Submit, JoinRunner, ListRuns, ShowRun, CancelRun, AddNote, GetActivity, GetStatus,
                 ListPolicies, DescribePolicy, InstallPolicy, WarmUp, ListQuarantine, RetryQuarantine,
                 ReleaseQuarantine, ListAlerts, AcknowledgeAlert, Pause, Resume, AdmitKey, Revoke, ListImages,
                 RecordImage, RemoveImage, RepinPolicies, SetRetention, ApplyRetention, ChangeHolds,
                 ListLayers, FindLayer, RecordLayer, RemoveLayer, PinTools, ScreenInvocation,
                 SignBrokerReceipt, RecheckAbsence, RecordBrokerChange, RecordBrokerRefusal>;

} // namespace mayfly::api
