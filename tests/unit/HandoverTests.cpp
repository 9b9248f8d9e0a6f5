#include "GeneratedStore.h"
#include "bundle/Bundle.h"
#include "bundle/Export.h"
#include "evidence/KeySet.h"
#include "evidence/Notes.h"
#include "trust/Base64.h"

#include <numeric>

namespace mayfly {
namespace {

/// What leaves a home for other people: bundles, keys and lists of runs.
class Handover : public GeneratedStore {
protected:
    static std::string tarMember(const std::string& name, char type, const std::string& body)
    {
        std::string block(512, '\0');
        const auto set = [&](size_t at, const std::string& text) { block.replace(at, text.size(), text); };
        set(0, name);
        set(100, "0000600");
        set(124, fmt::format("{:011o}", body.size()));
        set(148, std::string(8, ' ') + type);
        set(257, "ustar\0"s + "00");
        set(148, fmt::format("{:06o}", std::accumulate(block.begin(), block.end(), 0)) + '\0');
        return block + body + std::string((512 - body.size() % 512) % 512, '\0');
    }

    [[nodiscard]] bool verifies(const std::string& archive) const
    {
        return must(bundle::Bundle::open(put(file, archive), must(trustOf(home)), {})).report().verified;
    }

    RunResult run = add({});
    Path file = scratch / "case.mayfly";
};

TEST_F(Handover, ABundleHasNoRoomBetweenItsMembers)
{
    must(bundle::exportRuns(home, {{run.id}, file}));
    const std::string whole = contentOf(file);
    EXPECT_TRUE(verifies(whole));
    EXPECT_TRUE(verifies(tarMember("runs/", '5', "") + whole));
    for (const std::string& extra :
         {tarMember("pax", 'g', "18 comment=hidden\n"), tarMember("pax", 'x', "18 comment=hidden\n"),
          tarMember("long", 'L', whole.substr(0, 100) + "hidden"), tarMember("runs/", 'D', "hidden")})
        EXPECT_FALSE(verifies(extra + whole)) << extra.at(156);
}

TEST_F(Handover, NoBundleComesFromALogThatHasLostANote)
{
    must(generator->store().write([&](Db& db) { return notes::add(db, run.id, "a doubt", "ann@desk"); }));
    add({});
    tamper("DELETE FROM log WHERE instr(entry, 'a doubt')");
    EXPECT_TRUE(refused(bundle::exportRuns(home, {{run.id}, file}), "the log is damaged"));
    EXPECT_FALSE(isPresent(file));
}

TEST_F(Handover, ADamagedLogAddsNoKey)
{
    must(generator->store().write([&](Db& db) { return trust_log::pin(db, keys); }));
    EXPECT_FALSE(must(publishedKeysOf(home)).shortfall.has_value());
    const std::string own = toBase64Url(keys.authoring.first().raw());
    const std::string stranger = toBase64Url(PrivateKey::generate().publicKey().raw());
    tamper(fmt::format("UPDATE log SET entry = replace(entry, '{}', '{}'); DELETE FROM checkpoint", own,
                       stranger));
    const PublishedKeys published = must(publishedKeysOf(home));
    EXPECT_TRUE(published.shortfall.has_value());
    EXPECT_TRUE(mentions(published.jwkSet, own) && !mentions(published.jwkSet, stranger));
}

TEST_F(Handover, ARecordThatCannotBeReadStillHasAnId)
{
    const RunResult good = add({});
    const auto catalogue = runs::salvagedCatalogue(home.evidence(), keys.log);
    const auto ids = [&] { return must(catalogue->idsOf(must(catalogue->find({}, {})).keys)); };
    const std::string itsRecord = fmt::format("WHERE run_id = '{}' AND instr(entry, 'run.finished')", run.id);
    tamper(R"(UPDATE log SET entry = replace(entry, '"exit_code":', '"exit_kode":') )" + itsRecord);
    EXPECT_EQ(ids(), (Strings{good.id, run.id}));
    tamper("UPDATE log SET run_id = NULL " + itsRecord);
    EXPECT_TRUE(says(join(ids()), "log-entry-"));
}

} // namespace
} // namespace mayfly
