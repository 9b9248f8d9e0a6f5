#pragma once

#include "api/EngineClient.h"
#include "broker/Answer.h"

/// Questions about a tenant's finished runs. Another tenant's run looks like none.
namespace mayfly::broker {

Result<Answer> answerAbsence(const EngineClient& engine, const std::string& tenant,
                             const AbsenceQuery& query);

/// `path` is an output_receipt_ref, and then perhaps a slash and stdout, stderr or a digest.
Result<Answer> answerOutputs(const EngineClient& engine, const std::string& tenant, const std::string& path);

} // namespace mayfly::broker
