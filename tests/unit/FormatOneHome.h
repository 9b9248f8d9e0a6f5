#pragma once

#include "Checks.h"
#include "dossier/Audit.h"
#include "dossier/Dossier.h"
#include "evidence/Query.h"
#include "trust/KeyFolder.h"

namespace mayfly {

/// A fixture with a copy of data/format-1: four real runs, as the first release recorded them.
class FormatOneHome : public testing::Test {
protected:
    /// report.py, which has an artifact and an idempotency key.
    static inline const std::string reportRun = "run-a03b24363e725627ad0f";
    /// hello.js, which printed to both streams.
    static inline const std::string helloRun = "run-d4aa46e2fc9191e00461";
    static constexpr int64_t entries = 77;

    FormatOneHome()
    {
        std::filesystem::copy(MAYFLY_SOURCE_DIR "/tests/unit/data/format-1", scratch / "home",
                              std::filesystem::copy_options::recursive);
    }

    /// Migrates the store, as an engine would.
    [[nodiscard]] std::unique_ptr<Store> openStore() const
    {
        return must(Store::open(home.evidence(), must(KeyFolder(home.keys()).privateKey(KeyRole::Log))));
    }

    void write(const std::function<Status(Db&)>& work) const { must(openStore()->write(work)); }

    /// Gives the number of rows that it changed.
    int tamper(const std::string& sql) const // NOLINT(modernize-use-nodiscard)
    {
        return Db(home.evidence().native(), SQLite::OPEN_READWRITE).exec(sql);
    }

    [[nodiscard]] AuditReport audit() const { return must(auditHome(home, std::nullopt)); }
    [[nodiscard]] Dossier dossier(const std::string& id) const { return must(readDossier(home, id)); }

    ScratchFolder scratch;
    Home home{scratch / "home"};
};

inline Strings messagesOf(const std::vector<Problem>& problems)
{
    Strings messages;
    std::ranges::transform(problems, std::back_inserter(messages), &Problem::message);
    return messages;
}

} // namespace mayfly
