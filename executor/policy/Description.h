#pragma once

#include "policy/PolicyDocument.h"

namespace mayfly {

/// "512 MiB, 30 s, no network".
std::string headlineOf(const Policy& policy);

/// Every field in words, each with a label.
std::vector<std::pair<std::string, std::string>> describe(const Policy& policy);

/// "512 MiB", "yes", "python, node".
std::string valueInWords(const PolicyField& field, const PolicyDocument& document);

/// "The data set grew (owner: analysts; review on 2030-01-31)".
std::string inWords(const Loosening& loosening);

/// "api.example.test:443 until 2030-01-31".
std::string inWords(const NetworkException& exception);
/// "github to api.example.test in Authorization, as $GITHUB_TOKEN".
std::string inWords(const SecretGrant& grant);

/// Each goes on from "A tool can" or "A tool cannot".
struct PolicySummary {
    std::vector<std::string> can;
    std::vector<std::string> cannot;
    MAYFLY_FIELDS(can, cannot)
};

PolicySummary summarise(const Policy& policy);

} // namespace mayfly
