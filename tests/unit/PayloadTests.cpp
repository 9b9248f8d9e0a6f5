#include "Checks.h"
#include "base/Sha256.h"
#include "payload/ParcelDigests.h"
#include "payload/RunRequest.h"
#include "payload/SafePath.h"

#include <set>
#include <sys/stat.h>

namespace mayfly {
namespace {

namespace fs = std::filesystem;

std::string nested(size_t depth, const std::string& name = "d")
{
    return join(Strings(depth, name), "/");
}

TEST(SafePath, GivesThePlainFormOfAPathThatStaysInside)
{
    EXPECT_EQ(must(confinedPath("./a//b/./")), "a/b");
    EXPECT_EQ(must(confinedPath(".")), "");
    for (const std::string& path : {"..a/b../..."s, R"(..\up)"s, nested(64), std::string(255, 'n')})
        EXPECT_EQ(must(confinedPath(path)), path);
}

TEST(SafePath, RefusesAnyOtherAndSaysWhy)
{
    const std::map<std::string, std::string> cases{
        {"/a", "absolute"},
        {"..", "climbs out"},
        {"a/../b", "climbs out"},
        {"..\0a"s, "NUL byte"},
        {nested(65), "limit of 64 folders"},
        {std::string(256, 'n'), "limit of 255 bytes"},
        {nested(10, std::string(204, 'n')), "limit of 2048 bytes"},
    };
    for (const auto& [path, words] : cases)
        EXPECT_TRUE(refused(confinedPath(path), words));
}

TEST(SafePath, ALinkMayClimbToTheTopAndNoFurther)
{
    for (const char* target : {"x", ".", "..", "../../x", "./.././../x/y"})
        EXPECT_TRUE(succeeds(checkLinkTarget("a/b/link", target))) << target;
    for (const char* target : {"", "/x", "../../..", "../../../a", "x/..", "../x/../y"})
        EXPECT_TRUE(refused(checkLinkTarget("a/b/link", target), "leads outside")) << target;
}

TEST(SafePath, ANulByteCannotHideAClimb)
{
    EXPECT_TRUE(refused(checkLinkTarget("link", "..\0name"s), "leads outside"));
}

class Parcels : public testing::Test {
protected:
    [[nodiscard]] Path sparse(const std::string& name, int64_t size) const
    {
        fs::resize_file(put(scratch / name, ""), size);
        return scratch / name;
    }

    static Strings listingOf(const Parcel& parcel)
    {
        Strings lines;
        for (const ParcelEntry& entry : parcel.entries)
            lines.push_back(fmt::format("{} {}{} [{}]", nameOf(entry.kind), entry.path,
                                        entry.executable ? "*" : "",
                                        must(readAt(parcel.content.get(), entry.offset, entry.size))));
        return lines;
    }

    const ScratchFolder scratch;
    const Path tool = put(scratch / "tool/run.sh", "echo", 0755).parent_path();
};

TEST_F(Parcels, FollowOnlyALinkThatTheUserNamed)
{
    put(scratch / "private", "secret");
    fs::create_symlink("../private", tool / "inner");
    fs::create_symlink("private", scratch / "named");
    EXPECT_EQ(listingOf(must(Parcel::collect(tool / "", {scratch / "named", scratch / "./named"}))),
              (Strings{"folder tool []", "link tool/inner [../private]", "file tool/run.sh* [echo]",
                       "file named [secret]"}));
}

TEST_F(Parcels, AreSealedCopies)
{
    const Parcel parcel = must(Parcel::collect(tool / "run.sh", {}));
    put(tool / "run.sh", "evil");
    EXPECT_TRUE(failed(writeAt(parcel.content.get(), 0, "evil"), "not permitted"));
    EXPECT_EQ(must(ParcelDigests::of(parcel)).tool.sha256, sha256Hex("echo"));
}

TEST_F(Parcels, AFoldersDigestDependsOnItsContentAlone)
{
    const auto digestOf = [](const Path& folder, const std::vector<Path>& inputs) {
        return must(ParcelDigests::of(must(Parcel::collect(folder, inputs)))).tool.sha256;
    };
    const std::string first = digestOf(tool, {});
    fs::rename(tool, scratch / "moved");
    EXPECT_EQ(digestOf(scratch / "moved", {put(scratch / "moved.csv", "1")}), first);
    put(scratch / "moved/run.sh", "evil");
    EXPECT_NE(digestOf(scratch / "moved", {}), first);
}

TEST_F(Parcels, RefuseTooManyBytes)
{
    EXPECT_TRUE(
        refused(Parcel::collect(sparse("vast", 1024 * gib), {}), "vast: the tool and its inputs come to"));
    EXPECT_TRUE(refused(Parcel::collect(sparse("half", gib / 2), {sparse("more", gib / 2 + 1)}),
                        "more: the tool and its inputs come to more than the limit of 1 GiB"));
}

TEST_F(Parcels, RefuseWhatCannotBeLaidOut)
{
    EXPECT_TRUE(failed(Parcel::collect(tool, {scratch / "absent.csv"}), "absent.csv: No such file"));
    EXPECT_TRUE(
        refused(Parcel::collect(tool, {put(scratch / "other/tool", "")}), "both be /workspace/input/tool"));

    must(makeFolders(scratch / "deep" / nested(64)));
    EXPECT_TRUE(refused(Parcel::collect(scratch / "deep", {}), "limit of 64 folders"));

    ASSERT_EQ(mkfifo((tool / "pipe").c_str(), 0600), 0);
    EXPECT_TRUE(refused(Parcel::collect(tool, {}), "pipe is a device, a socket or a pipe"));
}

TEST(PayloadBudget, CanBeSpentToTheLastByteAndEntry)
{
    PayloadBudget budget;
    EXPECT_TRUE(succeeds(budget.spend(99'999, gib - 1)));
    for (const int64_t bytes : {int64_t{2}, int64_t{-1}, std::numeric_limits<int64_t>::max()})
        EXPECT_TRUE(refused(budget.spend(0, bytes), "limit of 1 GiB"));
    EXPECT_TRUE(refused(budget.spend(2, 0), "limit of 100000 files"));
    EXPECT_TRUE(succeeds(budget.spend(1, 1)));
}

TEST(RunRequest, RefusesWhatCouldNotBePassedOnOrRecorded)
{
    const std::string longest(RunRequest::longestArgument, 'x');
    EXPECT_TRUE(succeeds(RunRequest{.arguments = {longest, "", "\xff\n"}}.validate()));

    const std::vector<std::pair<RunRequest, std::string>> cases{
        {{.tenant = "a b"}, "the tenant must be"},
        {{.arguments = {longest + "x"}}, "longer than the limit"},
        {{.arguments = {"a\0b"s}}, "NUL byte"},
        {{.arguments = Strings(8, longest)}, "more than the limit of 1 MiB"},
        {{.environment = {{"1ST", ""}}}, "not a valid name"},
        {{.taskId = "a\nb"}, "task id must be"},
        {{.idempotencyKey = ""}, "idempotency key must be"},
    };
    for (const auto& [request, words] : cases)
        EXPECT_TRUE(refused(request.validate(), words));
}

TEST(RunRequest, TheFingerprintTellsDifferentWorkApart)
{
    const std::vector<RunRequest> requests{
        {},
        {.policy = "analysis"},
        {.entry = "a"},
        {.arguments = {""}},
        {.arguments = {"A=b"}},
        {.arguments = {"A=", "b"}},
        {.environment = {{"A", "b"}}},
    };
    std::set<std::string> fingerprints{RunRequest().fingerprint("other files")};
    for (const RunRequest& request : requests)
        fingerprints.insert(request.fingerprint("files"));
    EXPECT_EQ(fingerprints.size(), requests.size() + 1);
    EXPECT_EQ(RunRequest{.taskId = "retry"}.fingerprint("files"), RunRequest().fingerprint("files"));
}

} // namespace
} // namespace mayfly
