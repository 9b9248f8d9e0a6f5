#include "Checks.h"
#include "base/Sha256.h"
#include "image/ImageFolder.h"
#include "image/Sbom.h"
#include "policy/PolicyFolder.h"
#include "policy/Starters.h"
#include "setup/Pinning.h"
#include "trust/Jws.h"
#include "worker/GuestRoot.h"

namespace mayfly {
namespace {

std::string digestOfAll(char digit)
{
    return "sha256:" + std::string(64, digit);
}

class InstalledImages : public testing::Test {
protected:
    InstalledImages()
    {
        for (const std::string& part : image_part::all)
            description.parts[part] = sha256Hex(part);
        signedImage = must(SignedImage::verify(jws::sign(description, key), key.publicKey()));
        must(images.add(signedImage, [](const Path& folder) {
            for (const std::string& part : image_part::all)
                put(folder / part, part);
            return Status();
        }));
    }

    ScratchFolder scratch;
    PrivateKey key = PrivateKey::generate();
    ImageFolder images{scratch.path(), key.publicKey()};
    ImageDescription description;
    SignedImage signedImage;
};

TEST_F(InstalledImages, OpenOnlyAsTheyWerePinned)
{
    const std::string& digest = signedImage.digest;
    const Path folder = must(images.open(digest)).folder;
    EXPECT_EQ(images.digests(), Strings{digest});
    EXPECT_TRUE(refused(images.open(digestOfAll('a')), "is not installed"));

    put(folder / image_part::kernel, "another kernel");
    EXPECT_TRUE(refused(images.open(digest), "kernel differs from its pinned digest"));
    description.parts[image_part::kernel] = sha256Hex("another kernel");
    put(folder / "image.jws", jws::sign(description, key));
    EXPECT_TRUE(refused(images.open(digest), "description differs from the pinned digest"));
}

TEST_F(InstalledImages, StayWhileOpenAndThroughAFailedSave)
{
    {
        const Image inUse = must(images.open(signedImage.digest));
        EXPECT_TRUE(refused(images.holdAlone(inUse.digest), "is in use"));
    }
    EXPECT_TRUE(failed(images.add(signedImage, [](const Path&) { return fail("disk full"); }), "disk full"));
    EXPECT_TRUE(succeeds(images.open(signedImage.digest)));
    EXPECT_TRUE(refused(images.holdAlone("sha256:.."), "is not installed"));

    must(images.remove(signedImage.digest, must(images.holdAlone(signedImage.digest))));
    EXPECT_EQ(must(listFolder(scratch.path())), Strings());
}

TEST(Image, KeepsTheDigestThatItWasFirstSignedWith)
{
    const PrivateKey key = PrivateKey::generate();
    const std::string payload =
        R"({"built_at":"2026-01-01T00:00:00.000Z","packages":{"bash":"5.2"},"parts":{}})";
    const SignedImage image =
        must(SignedImage::verify(jws::signPayload(payload, "mayfly.image.v1", key), key.publicKey()));
    EXPECT_EQ(image.digest, "sha256:" + sha256Hex(payload));
    EXPECT_EQ(image.description.name, "default");
    EXPECT_EQ(image.description.contentsInWords(), "Debian 13, 1 package");
    EXPECT_EQ(must(image.description.pathOf("node")), "/usr/bin/node");
}

TEST(Image, NamesARuntimeByItsUpstreamVersion)
{
    ImageDescription description{.packages = {{"python3", "3.13.5-1"}, {"nodejs", "1:20.19.2+dfsg-1"}}};
    EXPECT_EQ(description.versionOf(Runtime::Python), "python 3.13.5");
    EXPECT_EQ(description.versionOf(Runtime::Node), "node 20.19.2");
    EXPECT_EQ(description.versionOf(Runtime::Native), "native");
    description.interpreters["python3"] = "/usr/local/bin/python3";
    EXPECT_EQ(description.versionOf(Runtime::Python), "python");
}

TEST(Image, SaysWhatCannotRunOnIt)
{
    EXPECT_EQ(ImageDescription().shortcomings(), "");
    ImageDescription description{.interpreters = {{"sh", "/bin/sh"}}};
    EXPECT_EQ(description.shortcomings(),
              "This image has no Python, Node.js or bash, so such scripts cannot run on it.");
    EXPECT_TRUE(refused(description.pathOf("bash"), "begin the script with #!/bin/sh"));
    description.interpreters.clear();
    EXPECT_TRUE(says(description.shortcomings(), "only executables"));
}

TEST(Image, HasAPackageUrlForEachPackageAndForABorrowedKernel)
{
    const std::string sbom =
        sbomOf(digestOfAll('a'), {.packages = {{"libstdc++", "1:14+a&b"}},
                                  .packageDetails = {{"libstdc++", {"x86_64", "gcc"}}},
                                  .packageType = PackageType::Apk,
                                  .system = {"alpine", "3.20"},
                                  .container = {{.kernelPackage = "linux", .kernelVersion = "6"}}});
    EXPECT_TRUE(
        says(sbom, "pkg:apk/alpine/libstdc%2B%2B@1:14%2Ba%26b?arch=x86_64&distro=alpine-3.20&upstream=gcc"));
    EXPECT_TRUE(says(sbom, "pkg:deb/debian/linux@6?distro=debian-13"));
}

TEST(Image, IsFoundByDigestOrByTheNameThatPoliciesUse)
{
    const auto named = [](char digit, const std::string& name, bool pinned) {
        return api::ImageStatus{.digest = digestOfAll(digit),
                                .description = ImageDescription{.name = name},
                                .policies = std::vector<api::PinningPolicy>(pinned ? 1 : 0)};
    };
    const std::vector images{named('a', "default", false), named('b', "default", true),
                             named('c', "aaaaaa", true), named('d', "twin", false),
                             named('e', "twin", false)};
    EXPECT_EQ(must(findImage(images, "default")).digest, digestOfAll('b'));
    EXPECT_EQ(must(findImage(images, "aaaaaa")).digest, digestOfAll('a'));
    EXPECT_EQ(must(findImage(images, "sha256:EEEEEEE")).digest, digestOfAll('e'));
    EXPECT_TRUE(refused(findImage(images, "twin"), "could mean 2 images"));
    EXPECT_TRUE(refused(findImage(images, "b"), "there is no image b"));

    std::vector rebuilt{named('a', "default", true), named('b', "default", true)};
    rebuilt.front().policies.front().problem = Error{"it was revoked"};
    EXPECT_EQ(must(findImage(rebuilt, "default")).digest, digestOfAll('b'));
}

TEST(Image, ARebuildLeavesAPolicyForPodsWithItsExport)
{
    api::ImageStatus image{.policies = {{.name = "pods", .provider = ProviderKind::Kubernetes}}};
    EXPECT_TRUE(image.hasUsablePolicy());
    image.policies.push_back({.name = "default"});
    EXPECT_EQ(policiesToMove(image), Strings{"default"});
}

TEST(Image, RecipeTakesOnlyPackageNamesAndMirrors)
{
    EXPECT_TRUE(succeeds(
        ImageRecipe{"c", {"g++", "python3.13-venv"}, {"file:/srv/debian", "deb http://a b c"}}.validate()));
    for (const char* package : {"--hook=x", "./local.deb", "?essential", "git,curl", "Git", "git=1", ""})
        EXPECT_TRUE(refused(ImageRecipe{"c", {package}}.validate(), "not the name of a Debian package"))
            << package;
    for (const char* mirror : {"-", "/etc/passwd", "deb http://a b c\ndeb http://d e f"})
        EXPECT_TRUE(refused(ImageRecipe{"c", {}, {mirror}}.validate(), "neither a URL")) << mirror;
}

TEST(Repinning, SavesAllOfThePoliciesOrNone)
{
    const ScratchFolder scratch;
    const PrivateKey key = PrivateKey::generate();
    const PolicyFolder folder(scratch / "policies", key.publicKey());
    const auto startersOn = [&](char digit) {
        std::vector<VerifiedPolicy> starters;
        for (const Policy& policy : must(starterPolicies(digestOfAll(digit))))
            starters.push_back(must(folder.verify(signPolicy(policy, key))));
        return starters;
    };
    put(scratch / "policies/notes.txt", "kept");
    must(folder.saveTogether(startersOn('a')));

    const Path last = scratch / ("policies/" + startersOn('a').back()->name + ".jws");
    must(removeTree(last));
    put(last / "in-the-way", "");
    EXPECT_TRUE(failed(folder.saveTogether(startersOn('b')), "Is a directory"));
    EXPECT_EQ(must(folder.load(startersOn('a').front()->name))->image, digestOfAll('a'));
    EXPECT_EQ(contentOf(scratch / "policies/notes.txt"), "kept");
    EXPECT_EQ(must(listFolder(scratch.path())), Strings{"policies"});
}

TEST(GuestRoot, FollowsLinksOnlyWithinTheImage)
{
    const ScratchFolder scratch;
    const Path root = scratch / "root";
    const Path outside = put(scratch / "outside/passwd", "the host's").parent_path();
    put(root / "opt/real/python3.12", "", 04755);
    put(root / "usr/bin/node", "", 0700);
    put(root / "var", "a file in the way");
    std::filesystem::create_symlink(outside, root / "etc");
    std::filesystem::create_symlink("/opt/real/python3.12", root / "opt/python3");
    std::filesystem::create_symlink("/bin/sh", root / "usr/bin/sh");

    const ImageDescription found = must(must(GuestRoot::prepare(root)).describe("/opt:relative"));
    EXPECT_EQ(json::encode(found.interpreters), R"({"python3":"/opt/python3"})");
    EXPECT_EQ(contentOf(root / "etc/passwd"), "");
    EXPECT_EQ(must(listFolder(outside)), Strings{"passwd"});
    EXPECT_EQ(contentOf(outside / "passwd"), "the host's");
    EXPECT_EQ(modeOf(root / "opt/real/python3.12"), 0755);
    EXPECT_EQ(modeOf(root / "var/tmp"), 0755);
    EXPECT_EQ(found.contentsInWords(), "Unknown system");
}

TEST(GuestRoot, ListsTheInstalledPackages)
{
    const ScratchFolder scratch;
    put(scratch / "debian/etc/os-release", "ID=debian\nVERSION_ID=\"12\"\nVERSION_CODENAME=bookworm\n");
    put(scratch / "debian/var/lib/dpkg/status",
        "Package: libc6\nStatus: install ok installed\nArchitecture: amd64\nSource: glibc (2.36-9)\n"
        "Version: 2.36-9+b1\nDescription: C\n Version: not a field\n\n"
        "Package: gone\nStatus: deinstall ok config-files\nVersion: 1\n");
    put(scratch / "debian/var/lib/dpkg/status.d/tzdata", "Package: tzdata\nVersion: 2025b");
    const ImageDescription debian = must(must(GuestRoot::prepare(scratch / "debian")).describe({}));
    EXPECT_EQ(json::encode(debian.packages), R"({"libc6":"2.36-9+b1","tzdata":"2025b"})");
    EXPECT_EQ(debian.packageDetails.at("libc6").source, "glibc");
    EXPECT_EQ(debian.system.codename, "bookworm");

    put(scratch / "alpine/lib/apk/db/installed", "P:musl\nV:1.2.5-r0\nA:x86_64\n\nP:zlib\nV:1.3-r1\n\n");
    const ImageDescription alpine = must(must(GuestRoot::prepare(scratch / "alpine")).describe({}));
    EXPECT_EQ(json::encode(alpine.packages), R"({"musl":"1.2.5-r0","zlib":"1.3-r1"})");
    EXPECT_EQ(alpine.packageType, PackageType::Apk);
}

} // namespace
} // namespace mayfly
