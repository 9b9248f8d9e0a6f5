#include "Checks.h"
#include "base/Sha256.h"
#include "behaviour/Observer.h"
#include "layer/LayerFolder.h"
#include "preparation/FetchPolicy.h"
#include "preparation/FetchTrouble.h"
#include "preparation/PackageList.h"
#include "trust/Jws.h"

namespace mayfly {
namespace {

class PreparedLayers : public testing::Test {
protected:
    std::string add(LayerDescription description)
    {
        description.builtAt = std::to_string(layers.digests().size());
        description.parts = {{layer_part::files, sha256Hex("files")}, {layer_part::sbom, sha256Hex("sbom")}};
        const SignedLayer layer = must(SignedLayer::verify(jws::sign(description, key), key.publicKey()));
        must(layers.add(layer, [](const Path& folder) {
            put(folder / layer_part::files, "files");
            put(folder / layer_part::sbom, "sbom");
            return Status();
        }));
        return layer.digest;
    }

    ScratchFolder scratch;
    PrivateKey key = PrivateKey::generate();
    LayerFolder layers{scratch.path(), key.publicKey()};
};

TEST_F(PreparedLayers, AreFoundAsUsersNameThem)
{
    add({.name = "@acme/tool", .version = "1.0.0"});
    const std::string again = add({.name = "@acme/tool", .version = "1.0.0"});
    const std::string python = add({.name = "tool-py", .version = "2.0", .ecosystem = Ecosystem::Pip});
    for (const std::string& word :
         {"@acme/tool"s, "@acme/tool@1.0.0"s, "npm:@acme/tool"s, again.substr(7, 8)})
        EXPECT_EQ(must(layers.find(word)), again) << word;
    for (const char* word : {"Tool_Py", "pip:tool-py==2.0", "tool-py@2.0"})
        EXPECT_EQ(must(layers.find(word)), python) << word;
    for (const char* word : {"", "tool", "tool.py", "npm:tool-py", "@acme/tool@1", "sha256:"})
        EXPECT_TRUE(failed(layers.find(word), "there is no layer")) << word;
}

TEST_F(PreparedLayers, CannotPassForEachOther)
{
    const std::string first = add({.name = "tool", .version = "1", .source = "the registry"});
    add({.name = "tool", .version = "2"});
    EXPECT_TRUE(refused(layers.find("tool"), "could mean 2 layers"));
    add({.name = first.substr(7, 12), .version = "1"});
    EXPECT_EQ(must(layers.find(first.substr(7, 12))), first);
    add({.name = "tool", .version = "1", .source = "lookalike.tgz"});
    EXPECT_TRUE(refused(layers.find("tool@1"), shortDigest(first)));
}

TEST_F(PreparedLayers, OpenOnlyAsTheyWereSigned)
{
    const std::string digest = add({.name = "tool", .version = "1"});
    const Path folder = must(layers.open(digest)).folder;
    EXPECT_FALSE(LayerFolder(scratch.path(), PrivateKey::generate().publicKey()).open(digest));
    put(folder / layer_part::sbom, "fewer packages");
    EXPECT_TRUE(refused(layers.open(digest), "sbom.json differs"));
    put(folder / "layer.jws",
        jws::signPayload(must(layers.describe(digest)).payload, ImageDescription::jwsType, key));
    EXPECT_FALSE(layers.describe(digest));
}

TEST(LayerDescription, ChoosesACommandOnlyWhereThatIsEvident)
{
    LayerDescription layer{.name = "@acme/tool", .version = "1"};
    EXPECT_TRUE(refused(layer.launchOf({}), "--with @acme/tool@1"));
    layer.commands = {{"a", {"a.js"}}, {"alias", {"a.js"}}};
    EXPECT_EQ(must(layer.launchOf({})).entry, "a.js");
    layer.commands["b"] = {"b.js"};
    EXPECT_TRUE(refused(layer.launchOf({}), "--entry: a, alias, b."));
    layer.commands["tool"] = {"tool.js"};
    EXPECT_EQ(must(layer.launchOf({})).entry, "tool.js");
    EXPECT_EQ(must(layer.launchOf("b")).entry, "b.js");
}

TEST(LayerDescription, FitsOnlyTheSeriesThatItWasBuiltFor)
{
    const ImageDescription image{.packages = {{"python3", "3.13.5-1"}, {"nodejs", "20.19.2+dfsg-1"}}};
    const auto fits = [&](Ecosystem ecosystem, const char* builtFor) {
        return LayerDescription{.ecosystem = ecosystem, .builtFor = builtFor}.checkFits(image);
    };
    EXPECT_TRUE(succeeds(fits(Ecosystem::Pip, "python 3.13.1")));
    EXPECT_TRUE(refused(fits(Ecosystem::Pip, "python 3.12.5"), "has python 3.13.5"));
    EXPECT_TRUE(succeeds(fits(Ecosystem::Npm, "node 20.1.0")));
    EXPECT_TRUE(refused(fits(Ecosystem::Npm, "node 22.19.2"), "has node 20.19.2"));
}

std::string parsedPackage(std::string_view text)
{
    const Package package = must(Package::parse(text));
    return fmt::format("{} {} {}", nameOf(package.ecosystem), nameOf(package.kind),
                       package.kind == PackageKind::Name ? package.subject
                                                         : Path(package.subject).filename().native());
}

TEST(PackageToPrepare, IsANameAndVersionsAndNothingElse)
{
    for (const auto& [text, meaning] : {std::pair{"npm:left", "npm name left"},
                                        {"@acme/tool", "npm name @acme/tool"},
                                        {"tool@^1.2", "npm name tool@^1.2"},
                                        {"npm:tool==1.2", "npm name tool@1.2"},
                                        {"tool[cli]>=1,<2", "pip name tool[cli]>=1,<2"},
                                        {"pip:tool@1.2", "pip name tool==1.2"}})
        EXPECT_EQ(parsedPackage(text), meaning);
    EXPECT_TRUE(refused(Package::parse("tool"), "Say npm:tool or pip:tool."));
    EXPECT_TRUE(refused(Package::parse("pypi:tool"), "Give npm:NAME@VERSION or pip:NAME==VERSION"));
    for (const char* text :
         {"npm:", "npm:--global", "npm:a@npm:b", "npm:a@git+https://git.test/a", "npm:a@.", "pip:-e",
          "pip:a @ https://files.test/a.whl", "pip:a\n--pre", "npm:https://files.test/a.tgz"})
        EXPECT_TRUE(refused(Package::parse(text), "is not the name of a package")) << text;
}

TEST(PackageToPrepare, IsAFileOrAFolderByWhatItIsCalledOrHolds)
{
    const ScratchFolder scratch;
    EXPECT_EQ(parsedPackage(put(scratch / "a.tgz", "").native()), "npm file a.tgz");
    EXPECT_EQ(parsedPackage(put(scratch / "a.whl", "").native()), "pip file a.whl");
    EXPECT_EQ(parsedPackage("npm:" + put(scratch / "a.tar.gz", "").native()), "npm file a.tar.gz");
    EXPECT_TRUE(refused(Package::parse(put(scratch / "a.py", "").native()), "needs no preparation"));
    EXPECT_TRUE(refused(Package::parse("absent.whl"), "No such file"));

    EXPECT_TRUE(refused(Package::parse(scratch.path().native()), "does not list what it depends on"));
    const std::string folder = put(scratch / "app/requirements.txt", "").parent_path();
    EXPECT_EQ(parsedPackage(folder + "/"), "pip folder app");
    put(scratch / "app/package.json", "");
    EXPECT_TRUE(refused(Package::parse(folder), "both npm and pip"));
    EXPECT_EQ(parsedPackage("npm:" + folder), "npm folder app");
}

TEST(ConfiguredRegistries, AreThoseThatNpmWouldUse)
{
    const ScratchFolder root;
    Registries::Variables variables{{"HOME", root / "me"}, {"TEAM", "blue"}};
    const auto found = [&] {
        return must(Registries::configured(Ecosystem::Npm, variables, root.path())).all();
    };
    EXPECT_EQ(found(), Strings{""});
    put(root / "etc/npmrc", "registry=https://system.test\n");
    EXPECT_EQ(found(), Strings{"https://system.test/"});
    put(root / "me/.npmrc",
        "\xef\xbb\xbfregistry = \"https://me:secret@User.test/a\" ; mine\r\n#registry=x\r\n"
        "@acme:registry=https://scope.test/${TEAM}/\r\n//scope.test/:_authToken=secret\r\n");
    EXPECT_EQ(found(), (Strings{"https://user.test/a/", "https://scope.test/blue/"}));
    variables["NPM_CONFIG_REGISTRY"] = "http://localhost:4873";
    EXPECT_EQ(found().front(), "http://127.0.0.1:4873/");
    variables["NPM_CONFIG_REGISTRY"] = "file:///etc";
    EXPECT_TRUE(
        refused(Registries::configured(Ecosystem::Npm, variables, root.path()), "must begin with https://"));
}

TEST(ConfiguredRegistries, AreThoseThatPipWouldUse)
{
    const ScratchFolder root;
    Registries::Variables variables{{"HOME", root / "me"}};
    const auto found = [&] {
        return must(Registries::configured(Ecosystem::Pip, variables, root.path())).all();
    };
    put(root / "etc/pip.conf", "[global]\nindex-url = https://system.test/simple\n");
    put(root / "me/.config/pip/pip.conf",
        "[search]\r\nindex-url = https://no.test\r\n[install]\r\nextra_index_url:\r\n  https://a.test\r\n  "
        "https://b.test\r\n");
    EXPECT_EQ(found(), (Strings{"https://system.test/simple/", "https://a.test/", "https://b.test/"}));
    variables["PIP_CONFIG_FILE"] = "/dev/null";
    EXPECT_EQ(found(), Strings{""});
    variables["PIP_INDEX_URL"] = "https://variable.test/simple";
    EXPECT_EQ(found(), Strings{"https://variable.test/simple/"});
}

TEST(FetchPolicy, ReachesOnlyTheRegistries)
{
    auto build = must(json::decode<Policy>(preparationFiles().at("policy.json")));
    build.image = "sha256:" + std::string(64, 'a');
    const DefaultRegistries defaults{"https://npm.test/", "https://pip.test/simple", "files.test"};
    const auto everyNameHas = [](const std::string&) {
        return Strings{"10.0.0.7", "169.254.169.254", "203.0.113.1"};
    };
    const auto reach = [&](Ecosystem ecosystem, const Registries& configured) {
        const FetchAccess access{must(withDefault(configured, ecosystem, defaults))};
        Strings hosts;
        for (const NetworkException& each :
             must(fetchPolicy(build, access, defaults, everyNameHas)).network.allow)
            hosts.push_back(fmt::format("{}:{}", each.host, each.port));
        return hosts;
    };
    EXPECT_EQ(reach(Ecosystem::Npm, {}), Strings{"npm.test:443"});
    EXPECT_EQ(reach(Ecosystem::Pip, {}), (Strings{"pip.test:443", "files.test:443"}));
    EXPECT_EQ(reach(Ecosystem::Pip, {"http://company.test:8081/"}),
              (Strings{"company.test:8081", "10.0.0.7:8081"}));
    const FetchAccess inTheClear{.registries = {"http://company.test/"}, .secret = "token"};
    EXPECT_TRUE(refused(fetchPolicy(build, inTheClear, defaults, everyNameHas), "only over HTTPS"));
}

TEST(BuildOfAPackage, IsRefusedIfTheGuestCouldNotTraceIt)
{
    const auto verdict = [](const std::optional<std::string>& gap, bool connects) {
        behaviour::Observer observer(Policy(), {});
        observer.seeTrace({}, 0, gap);
        if (connects)
            observer.seeContact({.host = "api.test", .port = 443, .decision = Decision::Simulated});
        RunResult run;
        run.findings = observer.account().record.findings;
        return checkTraced(run);
    };
    for (const bool connects : {false, true}) {
        EXPECT_TRUE(succeeds(verdict(std::nullopt, connects)));
        EXPECT_TRUE(failed(verdict("the kernel has no BTF", connects), "could not be observed"));
    }
}

TEST(FetchTraffic, NamesWhatNpmAndPipCannotSee)
{
    Policy policy;
    policy.network.allow = {{"index.test", 443}};
    const auto answered = [](int64_t status) {
        return Contact{.host = "index.test", .port = 443, .requests = {{.status = status}}};
    };
    const Contact broken{.host = "index.test", .port = 443, .reason = "Connection refused"};
    const Contact lookedUp{.host = "files.test", .reason = "it was only looked up"};
    const Contact denied{.host = "files.test", .port = 443, .reason = "it is not listed"};

    EXPECT_TRUE(
        failed(checkTraffic({broken}, policy), "index.test:443 could not be reached: Connection refused"));
    EXPECT_TRUE(succeeds(checkTraffic({broken, answered(404), lookedUp}, policy)));
    EXPECT_TRUE(refused(checkTraffic({answered(200), denied}, policy), "--file-host files.test:443"));
    EXPECT_TRUE(failed(checkTraffic({answered(401)}, policy), "--secret NAME"));
    policy.secrets = {{.secret = "token"}};
    EXPECT_TRUE(failed(checkTraffic({answered(403)}, policy), "Check that the secret"));
}

} // namespace
} // namespace mayfly
