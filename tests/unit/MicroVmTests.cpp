#include "Checks.h"
#include "base/MemoryFile.h"
#include "jail/Cgroup.h"
#include "microvm/DomainXml.h"
#include "microvm/HostCache.h"
#include "microvm/TemplateCache.h"

namespace mayfly {
namespace {

namespace fs = std::filesystem;

/// After a deliberate change, run with MAYFLY_REWRITE_DATA=1 and review the difference in git.
TEST(DomainXml, IsWhatWasReviewed)
{
    const std::map<Birth, std::string> births{
        {Birth::ColdBoot, "cold"}, {Birth::BootAsTemplate, "template"}, {Birth::Clone, "clone"}};
    for (const Accelerator accelerator : {Accelerator::Kvm, Accelerator::Tcg}) {
        for (const auto& [birth, name] : births) {
            const Path file =
                fmt::format("{}/tests/unit/data/{}-{}.xml", MAYFLY_SOURCE_DIR, nameOf(accelerator), name);
            const std::string xml = domainXml("sandbox", {accelerator, 2, 672}, birth, 2'500'000);
            EXPECT_EQ(xml, readFile(file).value_or("")) << file;
            if (std::getenv("MAYFLY_REWRITE_DATA"))
                put(file, xml);
        }
    }
}

TEST(DomainXml, ANameStaysText)
{
    EXPECT_TRUE(says(domainXml("</name><interface/>", {}, Birth::ColdBoot, 1),
                     "<name>&lt;/name&gt;&lt;interface/&gt;</name>"));
}

TEST(VmShape, HasRoomForTheGuestsKernelBesideTheTool)
{
    const VmShape shape = VmShape::forLimits({.vcpus = 2, .memoryMib = 512}, Accelerator::Kvm);
    EXPECT_EQ(shape.vcpus, 2);
    EXPECT_EQ(shape.ramMib, 672);
}

class ChoosingAnAccelerator : public testing::Test {
protected:
    /// Each time with a new cache, as after a restart of the engine.
    Result<AcceleratorChoice> choose(bool accessible, const Status& answer, std::chrono::hours later = 0h)
    {
        const auto probe = [&] {
            ++probes;
            return answer;
        };
        return HostCache(file).chooseAccelerator(accessible, probe, WallTime(1'800'000'000s) + later);
    }

    const ScratchFolder scratch;
    const Path file = scratch / "cache/host.json";
    const Status boots = {};
    const Status hangs = refuse("no answer");
    int probes = 0;
};

TEST_F(ChoosingAnAccelerator, ASuccessIsRemembered)
{
    EXPECT_EQ(must(choose(true, boots)).accelerator, Accelerator::Kvm);
    EXPECT_EQ(must(choose(true, hangs, 10'000h)).accelerator, Accelerator::Kvm);
    EXPECT_EQ(probes, 1);
}

TEST_F(ChoosingAnAccelerator, AFailureExpires)
{
    EXPECT_TRUE(says(must(choose(true, hangs)).whyNotKvm.value().message, "did not boot on it: no answer"));
    EXPECT_EQ(must(choose(true, boots, 23h)).accelerator, Accelerator::Tcg);
    EXPECT_EQ(probes, 1);
    EXPECT_EQ(must(choose(true, boots, 24h)).accelerator, Accelerator::Kvm);
}

TEST_F(ChoosingAnAccelerator, AFailureFromTheFutureExpiresToo)
{
    must(choose(true, hangs, 1000h));
    EXPECT_EQ(must(choose(true, boots)).accelerator, Accelerator::Kvm);
}

TEST_F(ChoosingAnAccelerator, ALackOfAccessIsNeverRemembered)
{
    EXPECT_TRUE(says(must(choose(false, boots)).whyNotKvm.value().message, "may not open it"));
    EXPECT_EQ(probes, 0);
    EXPECT_EQ(must(choose(true, boots)).accelerator, Accelerator::Kvm);
    EXPECT_EQ(must(choose(false, boots)).accelerator, Accelerator::Tcg);
}

TEST_F(ChoosingAnAccelerator, AProbeThatCouldNotBeTriedDecidesNothing)
{
    EXPECT_TRUE(failed(choose(true, fail("it was cancelled")), "it was cancelled"));
    EXPECT_EQ(must(choose(true, boots)).accelerator, Accelerator::Kvm);
}

TEST_F(ChoosingAnAccelerator, AnotherHostOrADamagedFileIsProbedAgain)
{
    must(choose(true, boots));
    put(file, replaced(contentOf(file), R"("host":")", R"("host":"another )"));
    EXPECT_EQ(must(choose(true, hangs)).accelerator, Accelerator::Tcg);
    put(file, "{damaged");
    EXPECT_EQ(must(choose(true, boots)).accelerator, Accelerator::Kvm);
}

class Cgroups : public testing::Test {
protected:
    void add(const Path& group, const std::string& delegated = "") const
    {
        put(mount / group / "cgroup.procs", "");
        put(mount / group / "cgroup.subtree_control", delegated);
    }

    [[nodiscard]] Strings parentsFor(const std::string& membership) const
    {
        Strings parents;
        for (const Path& parent : cgroup::usableParents(membership, mount.path()))
            parents.push_back(parent.lexically_relative(mount.path()));
        return parents;
    }

    const ScratchFolder mount;
};

TEST_F(Cgroups, UnderV2TheJailIsOurSiblingWhereMemoryIsDelegated)
{
    add("user/app.slice", "cpu memory pids\n");
    add("user/app.slice/a:b.scope");
    add("user/bare.slice", "pids\n");
    EXPECT_EQ(parentsFor("0::/user/app.slice/a:b.scope\n"), Strings{"user/app.slice"});
    EXPECT_EQ(parentsFor("0::/user/bare.slice/x.scope\n"), Strings());
    EXPECT_EQ(parentsFor("0::/not/mounted\n"), Strings());
}

TEST_F(Cgroups, UnderV1ThereIsOneForMemoryAndOneForPids)
{
    for (const char* group : {"memory/job", "pids/other", "cpu,cpuacct/job"})
        add(group);
    EXPECT_EQ(parentsFor("5:pids:/other\n4:cpu,cpuacct:/job\n3:memory:/job\n1:name=systemd:/job\n0::/job\n"),
              (Strings{"pids/other", "memory/job"}));
}

TEST_F(Cgroups, OneThatCannotTakeAProcessIsNoUse)
{
    must(makeFolders(mount / "memory/job"));
    EXPECT_EQ(parentsFor("3:memory:/job\n"), Strings());
    EXPECT_EQ(parentsFor(""), Strings());
}

class Templates : public testing::Test {
protected:
    std::shared_ptr<const Template> obtain(const std::string& key, const std::string& image = "image")
    {
        const auto build = [&](const TemplateCache::Saver& save) {
            ++builds;
            const Fd ram = must(makeMemoryFile("ram", mib));
            must(writeAt(ram.get(), 100 * kib - 1, key));
            return save(ram.get(), must(makeSealedMemoryFile("devices", "state of " + key)).get());
        };
        return must(cache->obtain(key, image, build, -1));
    }

    void restart() { cache.emplace(folder.path(), signingKey); }

    static bool isSound(const Template& made)
    {
        const std::string ram = std::string(mib, '\0').replace(100 * kib - 1, made.key.size(), made.key);
        return contentOf(pathOfFd(made.ram.get())) == ram &&
               contentOf(pathOfFd(made.devices.get())) == "state of " + made.key;
    }

    const ScratchFolder folder;
    PrivateKey signingKey = PrivateKey::generate();
    std::optional<TemplateCache> cache{std::in_place, folder.path(), signingKey};
    int builds = 0;
};

TEST_F(Templates, AreBuiltOnceAndSealed)
{
    const auto first = obtain("key");
    EXPECT_EQ(obtain("key"), first);
    EXPECT_TRUE(failed(writeAt(first->ram.get(), 0, "x"), "not permitted"));
    restart();
    EXPECT_TRUE(isSound(*obtain("key")));
    EXPECT_EQ(obtain("key")->sha256, first->sha256);
    EXPECT_EQ(builds, 1);
}

TEST_F(Templates, OneThatChangedOnDiskIsBuiltAgain)
{
    const Path saved = folder / "key";
    const auto poke = [&](int64_t offset) {
        must(writeAt(must(openFile(saved / "ram", O_WRONLY)).get(), offset, "!"));
    };
    obtain("other");
    obtain("key");
    const std::map<std::string, std::function<void()>> changes{
        {"a used page", [&] { poke(100 * kib); }},
        {"a hole", [&] { poke(0); }},
        {"beyond the end", [&] { poke(2 * mib - 1); }},
        {"cut short", [&] { fs::resize_file(saved / "ram", 100 * kib); }},
        {"devices", [&] { put(saved / "devices", "forged"); }},
        {"no signature", [&] { fs::remove(saved / "template.jws"); }},
        {"another template's files",
         [&] {
             fs::copy(folder / "other", saved,
                      fs::copy_options::recursive | fs::copy_options::overwrite_existing);
         }},
        {"another signer", [&] { signingKey = PrivateKey::generate(); }},
    };
    for (const auto& [name, change] : changes) {
        change();
        restart();
        builds = 0;
        EXPECT_TRUE(isSound(*obtain("key"))) << name;
        EXPECT_EQ(builds, 1) << name;
    }
}

TEST_F(Templates, TheLeastRecentlyUsedIsEvicted)
{
    static_assert(TemplateCache::mostOnDisk == 8);
    // File times are coarse, so the order is spelt out.
    auto used = fs::file_time_type::clock::now() - 1h;
    for (const char* key : {"h", "g", "f", "e", "d", "c", "b", "a"}) {
        obtain(key);
        fs::last_write_time(folder / key, used += 1min);
    }
    obtain("h");
    obtain("i");
    EXPECT_EQ(join(must(listFolder(folder.path())), ""), "abcdefhi");
    EXPECT_EQ(builds, 9);
}

TEST_F(Templates, OnlyAFewStayInMemory)
{
    const std::weak_ptr oldest = obtain("oldest");
    for (size_t newer = 0; newer < TemplateCache::mostInMemory; ++newer) {
        EXPECT_FALSE(oldest.expired());
        obtain(std::to_string(newer));
    }
    EXPECT_TRUE(oldest.expired());
}

TEST_F(Templates, GoWithTheirImage)
{
    obtain("kept");
    obtain("small", "removed");
    const std::weak_ptr large = obtain("large", "removed");
    cache->discardAllOf("removed");
    EXPECT_EQ(must(listFolder(folder.path())), Strings{"kept"});
    EXPECT_TRUE(large.expired());
}

TEST_F(Templates, AFailedBuildOrADiscardedTemplateIsNotKept)
{
    EXPECT_TRUE(failed(cache->obtain(
                           "key", "image", [](const auto&) { return fail("no boot"); }, -1),
                       "no boot"));
    obtain("key");
    cache->discard("key");
    obtain("key");
    EXPECT_EQ(builds, 2);
}

} // namespace
} // namespace mayfly
