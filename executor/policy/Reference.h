#pragma once

#include <string>

/// The description of the fields, as it is published. A test holds the checked-in copies to these.
namespace mayfly {

/// resources/schemas/policy.schema.json
std::string policySchema();

/// docs/policy-fields.md
std::string policyReference();

} // namespace mayfly
