#pragma once

#include "Checks.h"
#include "base/Sha256.h"
#include "dossier/Audit.h"
#include "evidence/Listing.h"
#include "evidence/Query.h"
#include "evidence/Schema.h"
#include "evidence/Trust.h"
#include "generator/RunGenerator.h"

namespace mayfly {

/// A fixture with a home whose runs are generated.
class GeneratedStore : public testing::Test {
protected:
    RunResult add(const Sketch& sketch) const { return must(generator->add({sketch})).front(); }

    void tamper(const std::string& sql) const
    {
        Db(home.evidence().native(), SQLite::OPEN_READWRITE).exec(sql);
    }
    [[nodiscard]] std::string auditProblem() const
    {
        return auditStore(home.evidence(), must(trustOf(home))).problem.value_or("");
    }

    [[nodiscard]] static std::vector<runs::Listed> rowsOf(const runs::Catalogue& catalogue,
                                                          const std::string& filter)
    {
        const runs::Search search = must(runs::Search::of(filter));
        return must(catalogue.read(search, must(catalogue.find(search, {})).keys));
    }

    /// Newest first, with a question mark for each that is unverified.
    [[nodiscard]] std::string toolsFound(const std::string& filter) const
    {
        Strings tools;
        for (const runs::Listed& row : rowsOf(*runs::indexedCatalogue(home.evidence(), keys.log), filter))
            tools.push_back(row.record.result.tool + (row.unverified ? "?" : ""));
        return join(tools, " ");
    }

    /// Leaves the same evidence in a store of format 1, which is not open.
    void takeBackToFirstFormat()
    {
        generator.reset();
        std::filesystem::rename(home.evidence(), scratch / "newer.db");
        Db db(home.evidence().native(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        db.exec("PRAGMA journal_mode = WAL");
        must(schema::migrate(db, schema::migrations().first(1), [](Db&) {}));
        Query(db, "ATTACH ? AS newer", (scratch / "newer.db").native()).run();
        for (const char* table : {"log", "tree", "checkpoint", "blobs", "runs", "policy_versions"})
            db.exec(fmt::format("INSERT INTO main.{0} SELECT * FROM newer.{0}", table));
    }

    ScratchFolder scratch;
    Home home{scratch / "home"};
    std::optional<RunGenerator> generator = must(RunGenerator::open(home));
    TrustedKeys keys = must(trustOf(home)).keys;
};

} // namespace mayfly
