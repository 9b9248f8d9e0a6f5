#pragma once

#include "dossier/Dossier.h"
#include "evidence/Catalogue.h"
#include "evidence/Trust.h"

namespace mayfly::bundle {

class BundleSource;

struct BundledRun {
    /// As far as it can be read, and only a claim unless it is verified.
    RunResult result;
    bool verified = false;
    /// Of its policy, that policy's signer and its image.
    std::vector<Revocation> revocations;
    MAYFLY_FIELDS(result, verified, revocations)
};

struct Report {
    bool verified = false;
    std::vector<Problem> problems;
    /// These four are only claims unless it is verified.
    std::string signer;
    std::string exportedAt;
    std::string exportedBy;
    bool digestsOnly = false;
    /// Newest first.
    std::vector<BundledRun> runs;
    MAYFLY_FIELDS(verified, problems, signer, exportedAt, exportedBy, digestsOnly, runs)
};

/// A bundle, checked against keys that came by another way. It needs no home, and writes nothing.
class Bundle {
public:
    /// With no keys, it can be read but never verifies. Fails only if there is nothing to show, or when it is
    /// stopped.
    static Result<Bundle> open(const Path& file, const std::optional<Trust>& keys,
                               const std::stop_token& stop = {});

    [[nodiscard]] const Report& report() const { return m_report; }
    /// Checked again as it is read. Safe from any thread.
    Result<Dossier> dossierOf(const std::string& runId, const std::stop_token& stop = {}) const;
    /// Its runs, to list and search like those of a store.
    [[nodiscard]] std::shared_ptr<const runs::Catalogue> catalogue() const;

private:
    Bundle(std::shared_ptr<const BundleSource> source, Trust trust);
    Status takeRevocations();
    BundledRun examine(const std::string& runId, const std::stop_token& stop);

    std::shared_ptr<const BundleSource> m_source;
    Trust m_trust;
    Report m_report;
};

} // namespace mayfly::bundle
