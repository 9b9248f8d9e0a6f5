#pragma once

#include "bundle/Format.h"
#include "bundle/Tar.h"
#include "dossier/EvidenceSource.h"
#include "trust/KeyRing.h"

#include <set>

namespace mayfly::bundle {

/// A bundle's file, read in place, with its members checked against its signed index.
class BundleSource : public EvidenceSource {
public:
    /// Fails only if there is nothing to show, or when it is stopped.
    static Result<std::shared_ptr<const BundleSource>> open(const Path& file, const KeyRing& signers,
                                                            const std::stop_token& stop);

    Result<Filing> filingOf(const std::string& runId) const override;
    Result<Holding> stream(const std::string& sha256, const ChunkSink& sink) const override;
    /// No run passes in a bundle that has anything wrong with it.
    Status checkIndex(const RunResult& run, int64_t finalPosition) const override;

    /// Only a claim, if there are problems.
    [[nodiscard]] const Index& index() const { return m_index; }
    [[nodiscard]] const std::string& signer() const { return m_signer; }
    [[nodiscard]] const std::vector<Problem>& problems() const { return m_problems; }
    [[nodiscard]] std::vector<std::string> runIds() const;
    /// Whether a trusted key vouches for this member as it is.
    [[nodiscard]] bool isIntact(const std::string& name) const { return m_intact.contains(name); }
    Result<std::string> text(const std::string& name) const;

private:
    Result<Sums> openIndex(const KeyRing& signers);
    Status compare(const Sums& sums, const std::stop_token& stop);
    void complain(Problem problem);

    Fd m_file;
    Members m_members;
    Index m_index;
    std::string m_signer;
    std::set<std::string> m_intact;
    std::vector<Problem> m_problems;
};

} // namespace mayfly::bundle
