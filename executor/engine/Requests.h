#pragma once

#include "api/Protocol.h"
#include "engine/Engine.h"

namespace mayfly {

/// Answers each request that comes without descriptors.
class Requests {
public:
    /// `clientGoneFd` is readable once nobody waits for the answer.
    Requests(Engine& engine, int clientGoneFd)
        : m_engine(engine)
        , m_clientGoneFd(clientGoneFd)
    {
    }

    Result<std::vector<RunResult>> answer(const api::ListRuns& request);
    Status answer(const api::SetRetention& request);
    Result<retention::Plan> answer(const api::ApplyRetention& request);
    Result<std::vector<Error>> answer(const api::ChangeHolds& request);
    Result<RunResult> answer(const api::ShowRun& request);
    Result<RunResult> answer(const api::CancelRun& request);
    Result<Activity> answer(const api::GetActivity& request);
    Status answer(const api::AddNote& request);
    Status answer(const api::PinTools& request);
    Result<api::EngineStatus> answer(const api::GetStatus& request);
    Result<std::vector<api::PolicyStatus>> answer(const api::ListPolicies& request);
    Result<api::PolicyStatus> answer(const api::DescribePolicy& request);
    Result<PolicyRef> answer(const api::InstallPolicy& request);
    Result<api::Readiness> answer(const api::WarmUp& request);
    Result<std::vector<Quarantine>> answer(const api::ListQuarantine& request);
    Status answer(const api::RetryQuarantine& request);
    Status answer(const api::ReleaseQuarantine& request);
    Result<std::vector<Alert>> answer(const api::ListAlerts& request);
    Status answer(const api::AcknowledgeAlert& request);
    Result<std::vector<std::string>> answer(const api::Pause& request);
    Status answer(const api::Resume& request);
    Status answer(const api::AdmitKey& request);
    Result<api::Revoked> answer(const api::Revoke& request);
    Result<std::vector<api::ImageStatus>> answer(const api::ListImages& request);
    Result<api::ImageStatus> answer(const api::RecordImage& request);
    Status answer(const api::RemoveImage& request);
    Result<std::vector<PolicyRef>> answer(const api::RepinPolicies& request);
    Result<std::vector<api::LayerStatus>> answer(const api::ListLayers& request);
    Result<api::LayerStatus> answer(const api::FindLayer& request);
    Result<api::LayerStatus> answer(const api::RecordLayer& request);
    Status answer(const api::RemoveLayer& request);
    Result<api::Screening> answer(const api::ScreenInvocation& request);
    Result<std::string> answer(const api::SignBrokerReceipt& request);
    Result<std::string> answer(const api::RecheckAbsence& request);
    Status answer(const api::RecordBrokerChange& request);
    Status answer(const api::RecordBrokerRefusal& request);

private:
    Engine& m_engine;
    int m_clientGoneFd;
};

} // namespace mayfly
