#include "Checks.h"
#include "base/Sha256.h"
#include "policy/Description.h"
#include "policy/PolicyFolder.h"
#include "policy/Starters.h"
#include "trust/Jws.h"

namespace mayfly {
namespace {

const std::string image = "sha256:" + std::string(64, 'a');

/// The starter `default`, as scripts are promised it.
const std::string promised = R"({
  "schema": "mayfly.policy.v1", "name": "default", "version": 1,
  "image": ")" + image + R"(", "runtimes": ["python", "node", "shell", "native"], "tenants": ["local"],
  "limits": {"vcpus": 1, "memory_mib": 512, "wall_seconds": 30, "cpu_seconds": 20, "disk_mib": 256,
             "processes": 64, "open_files": 256, "output_bytes": 1048576},
  "network": {"mode": "deny"}
})";

std::string meaningOf(const std::string& text)
{
    return json::encode(must(Policy::parse(text)));
}

std::string with(const std::string& member)
{
    return replaced(promised, "{", "{" + member + ",");
}

TEST(Policy, MeansTheSameHoweverItWasSaved)
{
    const Strings spellings{
        "\xef\xbb\xbf" + promised,
        join(split(promised, "\n"), "\r\n") + "\r\n",
        must(json::Reader::parse(promised)).canonical(),
        replaced(promised, "512", "512.0"),
        replaced(promised, "512", "5.12e2"),
        with(R"("expires": null)"),
    };
    for (const std::string& text : spellings)
        EXPECT_EQ(meaningOf(text), meaningOf(promised)) << text;
    EXPECT_NE(meaningOf(replaced(promised, "512", "513")), meaningOf(promised));
}

TEST(Policy, AMistakeIsNamedWithItsPlace)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {with(R"("colour": 1)"), "colour is not a known key. The keys there are schema, name, version"},
        {replaced(promised, "memory_mib", "memroy_mib"),
         "limits.memroy_mib is not a known key. Did you mean memory_mib?"},
        {with(R"("name": "other")"), "the key \"name\" appears twice. Keep the one"},
        {replaced(promised, "memory_mib", "vcpus"), "the key \"vcpus\" appears twice in limits"},
        {with(R"("memory_mib": 64)"),
         "memory_mib is not a known key. Did you mean memory_mib inside limits?"},
        {with(R"("vm.require_kvm": true)"), "Did you mean require_kvm inside vm?"},
        {replaced(promised, "memory_mib", "memry"), "Did you mean memory_mib?"},
        {with(R"("vm": true)"), "vm must be an object, not true"},
        {replaced(promised, "node", "Node"), "not \"Node\". Did you mean node?"},
        {with(R"("loosenings": {"limits.memory_mb": {}})"), "Did you mean limits.memory_mib?"},
        {with(R"("loosenings": {"name": {}})"), "not a field that can be loosened"},
        {with(R"("loosenings": {"tenants": {"onwer": "x"}})"),
         "loosenings.tenants.onwer is not a known key. Did you mean owner?"},
        {with(R"("loosenings": {"tenants": {"review": "soon"}})"),
         "loosenings.tenants.review must be a date"},
        {replaced(promised, "512", "\"512\""),
         "limits.memory_mib must be a whole number of MiB, not \"512\". Write it without quotes."},
        {replaced(promised, "512", "512.5"), "limits.memory_mib must be a whole number of MiB, not 512.5"},
        {replaced(promised, "512", "null"), "limits.memory_mib must be a whole number of MiB, not null"},
        {replaced(promised, R"(["local"])", R"("local")"), "tenants must be a list"},
        {with(R"("vm": {"require_kvm": "yes"})"), "vm.require_kvm must be true or false"},
        {replaced(promised, "node", "ruby"), "runtimes[1] must be one of python, node, shell, native"},
        {replaced(promised, "deny", "open"), "network.mode must be one of deny, simulate, allow"},
        {replaced(promised, "512", "15"),
         "limits.memory_mib must be from 16 to 65536, not 15. The nearest that is allowed is 16 MiB."},
        {replaced(promised, "512", "65537"), "limits.memory_mib must be from 16 to 65536, not 65537"},
        {replaced(promised, ": 30", ": 0"), "limits.wall_seconds must be from 1 to 604800, not 0"},
        {with(R"("identity": {"uid": 0})"), "identity.uid must be from 1000 to 60000, not 0"},
        {replaced(promised, "v1", "v2"), "schema must be \"mayfly.policy.v1\""},
        {replaced(promised, "default", "../default"), "name must be 1 to 64 letters"},
        {replaced(promised, "local", ""), "tenants[0] must be 1 to 64"},
        {replaced(promised, image, "debian:latest"), "image must be sha256:"},
        {with(R"("expires": "2030-02-30")"), "expires must be a date"},
        {with(R"("environment": {"set": {"A=B": ""}})"), "environment.set has the invalid variable \"A=B\""},
        {with(R"("environment": {"set": {"A": "\u0000"}})"), "environment.set.A must be text without a NUL"},
        {with(R"("environment": {"allow": ["*_KEY"]})"), "environment.allow[0] must be a variable's name"},
    };
    for (const auto& [text, words] : cases)
        EXPECT_TRUE(refused(Policy::parse(text), words));
}

TEST(Policy, TheEndsOfARangeAreInIt)
{
    EXPECT_EQ(must(Policy::parse(replaced(promised, "512", "16"))).limits.memoryMib, 16);
    EXPECT_EQ(must(Policy::parse(replaced(promised, "512", "65536"))).limits.memoryMib, 65536);
}

TEST(Policy, NamesAllItsProblemsAtOnce)
{
    for (const char* words : {"schema must", "; name must", "; image must", "; version must"})
        EXPECT_TRUE(refused(Policy::parse("{}"), words));
}

TEST(Policy, Expires)
{
    const auto until = [](const std::string& date) {
        return must(Policy::parse(with(R"("expires": ")" + date + '"'))).checkNotExpired();
    };
    EXPECT_TRUE(refused(until("2001-01-01"), "expired at 2001-01-01"));
    EXPECT_TRUE(succeeds(until("9999-12-31")));
}

TEST(Starters, AreWhatScriptsArePromised)
{
    std::map<std::string, Policy> starters;
    for (const Policy& policy : must(starterPolicies(image)))
        starters[policy.name] = policy;
    ASSERT_EQ(starters.size(), 3U);

    Policy expected = must(Policy::parse(promised));
    expected.description = starters.at("default").description;
    expected.environment.allow = {"*"};
    EXPECT_EQ(json::encode(starters.at("default")), json::encode(expected));
    EXPECT_EQ(headlineOf(starters.at("analysis")), "1 GiB, 5 min, simulated network, decoys");
    EXPECT_EQ(starters.at("interactive").limits.wallSeconds, 30 * 60);
    for (const auto& [name, policy] : starters)
        EXPECT_EQ(policy.environment.allow, Strings{"*"}) << name;
}

class SignedPolicy : public testing::Test {
protected:
    Result<VerifiedPolicy> verified() const { return folder.verify(signPolicy(policy, key)); }

    const ScratchFolder scratch;
    const PrivateKey key = PrivateKey::generate();
    const PolicyFolder folder{scratch.path(), key.publicKey()};
    Policy policy = must(Policy::parse(promised));
};

TEST_F(SignedPolicy, PermitsOnlyWhatItLists)
{
    policy.runtimes = {Runtime::Python};
    const VerifiedPolicy strict = must(verified());
    EXPECT_TRUE(succeeds(strict.permitsTenant("local")));
    EXPECT_TRUE(refused(strict.permitsTenant("Local"), "does not list the tenant Local"));
    EXPECT_TRUE(succeeds(strict.permitsRuntime(Runtime::Python)));
    EXPECT_TRUE(refused(strict.permitsRuntime(Runtime::Native), "does not allow the native runtime"));
    EXPECT_TRUE(refused(strict.environmentWith({{"PATH", "."}}), "set the variable PATH"));
}

TEST_F(SignedPolicy, LetsACallerSetTheNamesItAllows)
{
    policy.environment = {.set = {{"LANG", "C"}, {"MODE", "safe"}}, .allow = {"MODE", "APP_*"}};
    const VerifiedPolicy open = must(verified());
    EXPECT_EQ(must(open.environmentWith({{"MODE", "a=b"}, {"APP_X", ""}})),
              (Strings{"APP_X=", "LANG=C", "MODE=a=b"}));
    for (const char* name : {"LANG", "MODES", "APP", "MY_APP_X"})
        EXPECT_TRUE(refused(open.environmentWith({{name, "x"}}), name));
}

TEST_F(SignedPolicy, ASignatureDoesNotMakeItValid)
{
    policy.identity.uid = 0;
    EXPECT_TRUE(refused(verified(), "identity.uid"));
}

TEST_F(SignedPolicy, KeepsItsDigestWhenAnEditorSavesIt)
{
    const std::string token = signPolicy(policy, key);
    EXPECT_EQ(json::encode(must(folder.verify("\xef\xbb\xbf" + token + "\r\n")).ref()),
              json::encode(PolicyRef{"default", 1, sha256Hex(token)}));
}

TEST_F(SignedPolicy, AndATrialNeverPassAsEachOther)
{
    const std::string trial = signTrial(policy, key);
    EXPECT_TRUE(must(VerifiedPolicy::verifyTrial(trial, key.publicKey())).isTrial());
    EXPECT_FALSE(must(verified()).isTrial());
    EXPECT_TRUE(refused(folder.verify(trial), "not a \"mayfly.policy.v1\" one"));
    EXPECT_TRUE(refused(VerifiedPolicy::verifyTrial(signPolicy(policy, key), key.publicKey()),
                        "not a \"mayfly.policy-trial.v1\" one"));
    EXPECT_TRUE(
        refused(VerifiedPolicy::verifyTrial(trial, PrivateKey::generate().publicKey()), "untrusted key"));
}

TEST_F(SignedPolicy, IsOnTrialOnlyForAShortWhile)
{
    const auto until = [&](std::optional<std::string> expires) {
        policy.expires = std::move(expires);
        return VerifiedPolicy::verifyTrial(jws::signPayload(json::encode(policy), Policy::trialType, key),
                                           key.publicKey());
    };
    EXPECT_TRUE(refused(until(std::nullopt), "must expire within 30 minutes"));
    EXPECT_TRUE(refused(until(timestamp(std::chrono::system_clock::now() + 1h)), "must expire within"));
    EXPECT_TRUE(refused(until("2001-01-01"), "Start a new trial"));
    EXPECT_TRUE(
        refused(VerifiedPolicy::verifyTrial(signTrial(policy, key), key.publicKey()), "expired at 2001"));
}

TEST_F(SignedPolicy, IsVerifiedWheneverItIsLoaded)
{
    must(folder.save(must(verified())));
    EXPECT_EQ(must(folder.load("default"))->limits.memoryMib, 512);
    EXPECT_TRUE(refused(folder.load("other"), "no policy named other. There are: default."));
    EXPECT_TRUE(refused(folder.load("./default"), "no policy named"));

    put(scratch / "renamed.jws", signPolicy(policy, key));
    EXPECT_TRUE(refused(folder.load("renamed"), "it holds the policy default"));
    put(scratch / "default.jws", signPolicy(policy, PrivateKey::generate()));
    EXPECT_TRUE(refused(folder.load("default"), "untrusted key"));
    put(scratch / "default.jws", promised);
    EXPECT_TRUE(refused(folder.load("default"), "not signed"));
}

} // namespace
} // namespace mayfly
