#include "ScratchStore.h"
#include "api/Delivery.h"
#include "base/Json.h"
#include "base/Sha256.h"
#include "evidence/Blobs.h"
#include "lifecycle/ArtifactIntake.h"

namespace mayfly {
namespace {

namespace fs = std::filesystem;
using enum guest::FileType;

class Intake : public ScratchStore {
protected:
    [[nodiscard]] RunResult kept() const
    {
        RunResult run;
        must(store->write([&](Db& db) { return intake.keepIn(db, run); }));
        return run;
    }

    ArtifactIntake intake{{.artifactCount = 3, .artifactBytes = 10}};
};

TEST_F(Intake, RefusesEachBadOfferWithAReasonAndKeepsTheGoodOne)
{
    ASSERT_TRUE(intake.consider({"good/file", Regular, 2}));
    const std::vector<std::pair<guest::ArtifactOffer, std::string>> cases{
        {{"../up", Regular, 1}, "climbs out"},
        {{"/absolute", Regular, 1}, "is absolute"},
        {{"a/./b", Regular, 1}, "not in plain form"},
        {{"", Regular, 1}, "not in plain form"},
        {{"two\nlines", Regular, 1}, "control characters"},
        {{"\xff", Regular, 1}, "not UTF-8"},
        {{"link", Link, 1}, "symbolic link"},
        {{"pipe", Special, 0}, "not a regular file"},
        {{"negative", Regular, -1}, "artifact_bytes"},
        {{"vast", Regular, std::numeric_limits<int64_t>::max()}, "artifact_bytes"},
        {{"good/file", Regular, 1}, "clashes"},
        {{"good", Regular, 1}, "clashes"},
        {{"good/file/below", Regular, 1}, "clashes"},
    };
    for (const auto& [offer, words] : cases) {
        ASSERT_FALSE(intake.consider(offer)) << words;
        const RejectedArtifact rejected = kept().rejectedArtifacts.rbegin()[1];
        EXPECT_EQ(rejected.path, printable(offer.path));
        EXPECT_TRUE(says(rejected.reason, words));
    }
    must(intake.receive("ok"));
    EXPECT_EQ(json::encode(kept().artifacts),
              json::encode(std::vector<FileDigest>{{"good/file", 2, sha256Hex("ok")}}));
}

TEST_F(Intake, TakesExactlyAsMuchAsThePolicyAllows)
{
    EXPECT_TRUE(intake.consider({"a", Regular, 6}));
    EXPECT_FALSE(intake.consider({"b", Regular, 5}));
    EXPECT_TRUE(intake.consider({"c", Regular, 4}));
    EXPECT_TRUE(intake.consider({"d", Regular, 0}));
    EXPECT_EQ(kept().limitsReached, Strings{"artifact_bytes"});
    EXPECT_FALSE(intake.consider({"e", Regular, 0}));
    EXPECT_EQ(kept().limitsReached, (Strings{"artifact_bytes", "artifact_count"}));
    EXPECT_EQ(intake.bytesOwed(), 10);
}

TEST_F(Intake, CutsOneStreamIntoFilesAndKeepsOnlyWholeOnes)
{
    for (const char* name : {"a", "b", "c"})
        ASSERT_TRUE(intake.consider({name, Regular, 3}));
    must(intake.receive("1234"));
    must(intake.receive("567"));
    EXPECT_TRUE(refused(intake.receive("890"), "other artifact data than was asked for"));
    EXPECT_TRUE(refused(intake.receive(""), "other artifact data than was asked for"));

    const RunResult run = kept();
    ASSERT_EQ(run.artifacts.size(), 2U);
    EXPECT_EQ(must(store->read<std::string>([&](Db& db) { return blobs::get(db, run.artifacts[1].sha256); })),
              "456");
    EXPECT_EQ(json::encode(run.rejectedArtifacts),
              R"([{"path":"c","reason":"the guest did not send all of it"}])");
}

class Delivery : public ScratchStore {
protected:
    DeliveryReport deliver(const std::map<std::string, std::string>& files, IfPresent ifPresent) const
    {
        RunResult run;
        write([&](Db& db) {
            for (const auto& [path, content] : files)
                run.artifacts.push_back({path, std::ssize(content), blobs::put(db, content)});
        });
        return must(deliverArtifacts(home, run, out, ifPresent));
    }

    const Path out = scratch / "out";
    const Path precious = put(scratch / "elsewhere/precious", "mine");
};

TEST_F(Delivery, WritesFilesThatCannotBeExecuted)
{
    put(out / "replaced.sh", "old", 0755);
    const DeliveryReport report =
        deliver({{"deep/er/run.sh", "#!/bin/sh"}, {"empty", ""}, {"replaced.sh", "new"}}, IfPresent::Replace);
    EXPECT_EQ(report.failed, Strings());
    EXPECT_EQ(must(listFolder(out)), (Strings{"deep", "empty", "replaced.sh"}));
    EXPECT_EQ(contentOf(out / "deep/er/run.sh"), "#!/bin/sh");
    EXPECT_EQ(contentOf(out / "replaced.sh"), "new");
    for (const char* path : {"deep/er/run.sh", "empty", "replaced.sh"})
        EXPECT_EQ(modeOf(out / path), 0644) << path;
}

TEST_F(Delivery, NeverOverwritesUnasked)
{
    put(out / "report.csv", "mine");
    put(out / "report.1.csv", "mine too");
    const DeliveryReport report = deliver({{"report.csv", "tool"}}, IfPresent::KeepBoth);
    EXPECT_TRUE(says(join(report.renamed), "report.csv exists, so the new one is report.2.csv"));
    EXPECT_EQ(contentOf(out / "report.csv"), "mine");
    EXPECT_EQ(contentOf(out / "report.1.csv"), "mine too");
    EXPECT_EQ(contentOf(out / "report.2.csv"), "tool");

    deliver({{"report.csv", "tool"}}, IfPresent::KeepBoth);
    EXPECT_EQ(must(listFolder(out)).size(), 3U) << "the same content again makes no further copy";
}

TEST_F(Delivery, NeverFollowsALink)
{
    for (const IfPresent ifPresent : {IfPresent::KeepBoth, IfPresent::Replace}) {
        must(removeTree(out));
        must(makeFolders(out));
        fs::create_symlink(precious, out / "file");
        fs::create_symlink(precious.parent_path(), out / "folder");
        fs::create_symlink(precious.parent_path() / "new", out / "dangling");
        fs::create_hard_link(precious, out / "hard");

        const DeliveryReport report = deliver({{"dangling", "x"},
                                               {"file", "x"},
                                               {"folder/precious", "x"},
                                               {"hard", "x"},
                                               {"../elsewhere/new", "x"}},
                                              ifPresent);
        ASSERT_EQ(report.failed.size(), 2U);
        EXPECT_TRUE(says(report.failed[0], "climbs out"));
        EXPECT_TRUE(says(report.failed[1], "goes through folder, which is a link"));
        EXPECT_EQ(contentOf(out / (ifPresent == IfPresent::Replace ? "file" : "file.1")), "x");
        EXPECT_EQ(contentOf(precious), "mine");
        EXPECT_EQ(must(listFolder(precious.parent_path())), Strings{"precious"});
    }
}

TEST_F(Delivery, LeavesNothingOfAFileWhoseBytesWereAltered)
{
    const Fd forged = must(openFile(precious));
    must(store->write([&](Db& db) {
        return blobs::putContent(db, "run-1", sha256Hex("true"), {forged.get(), 0, 4});
    }));
    const DeliveryReport report = deliver({{"altered", "true"}, {"sound", "x"}}, IfPresent::KeepBoth);
    EXPECT_TRUE(says(join(report.failed), "altered was not delivered: the bytes stored as"));
    EXPECT_EQ(must(listFolder(out)), Strings{"sound"});
}

} // namespace
} // namespace mayfly
