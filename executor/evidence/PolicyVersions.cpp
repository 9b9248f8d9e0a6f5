#include "evidence/PolicyVersions.h"

#include "base/Account.h"
#include "evidence/Blobs.h"
#include "evidence/Log.h"
#include "evidence/Query.h"
#include "trust/Jws.h"

namespace mayfly::policy_versions {

int64_t highest(Db& db, const std::string& name)
{
    Query query(db, "SELECT version FROM policy_versions WHERE name = ?", name);
    return query.nextRow() ? query.integer(0) : 0;
}

std::vector<int64_t> installations(Db& db)
{
    std::vector<int64_t> positions;
    for (Query query(db,
                     "SELECT position FROM log WHERE run_id IS NULL AND json_extract(entry, '$.kind') = ? "
                     "ORDER BY position DESC",
                     std::string(installedEntry));
         query.nextRow();)
        positions.push_back(query.integer(0));
    return positions;
}

Status check(Db& db, const PolicyRef& policy)
{
    Query query(db, "SELECT version, sha256 FROM policy_versions WHERE name = ?", policy.name);
    if (!query.nextRow() || policy.sha256 == query.text(1))
        return {};
    const int64_t installed = query.integer(0);
    // Versions never go down, so one leap to the highest would be the end of the name.
    constexpr int64_t longestStep = 1'000'000;
    if (policy.version - installed > longestStep)
        return refuse("version {} of the policy {} is more than {} above version {}", policy.version,
                      policy.name, longestStep, installed)
            .withCure(fmt::format("Sign it as version {}.", installed + 1));
    if (policy.version > installed)
        return {};
    const std::string cure = fmt::format("Sign it as version {} or higher.", installed + 1);
    if (policy.version == installed)
        return refuse("version {} of the policy {} was already signed, with other content", installed,
                      policy.name)
            .withCure(cure);
    return refuse("version {} of the policy {} is older than version {}", policy.version, policy.name,
                  installed)
        .withCure(cure);
}

Status accept(Db& db, const PolicyRef& policy, const std::string& token)
{
    TRY(check(db, policy));
    if (policy.version > highest(db, policy.name)) {
        Query(db, "REPLACE INTO policy_versions VALUES (?, ?, ?)", policy.name, policy.version, policy.sha256)
            .run();
        blobs::put(db, token);
        log::append(
            db, installedEntry, std::nullopt,
            Installation{policy.name, policy.version, policy.sha256, jws::signerOf(token), accountName()});
    }
    return {};
}

} // namespace mayfly::policy_versions
