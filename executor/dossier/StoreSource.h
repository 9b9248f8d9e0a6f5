#pragma once

#include "dossier/EvidenceSource.h"

namespace mayfly {

/// An evidence store of any format, read without the engine.
class StoreSource : public EvidenceSource {
public:
    /// Opens the file for each question.
    explicit StoreSource(const Path& file);
    /// Answers from one state of the store, for as long as that transaction lasts.
    explicit StoreSource(Db& db);

    Result<Filing> filingOf(const std::string& runId) const override;
    Result<Holding> stream(const std::string& sha256, const ChunkSink& sink) const override;
    Status checkIndex(const RunResult& run, int64_t finalPosition) const override;

private:
    using Question = std::function<Status(Db&)>;

    std::function<Status(const Question&)> m_ask;
};

} // namespace mayfly
