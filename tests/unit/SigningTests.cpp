#include "Checks.h"
#include "trust/Base64.h"
#include "trust/Jws.h"
#include "trust/KeyFolder.h"

#include <set>

namespace mayfly {
namespace {

class Jws : public testing::Test {
protected:
    [[nodiscard]] std::string signedWith(const std::string& otherHeader) const
    {
        const std::string text = toBase64Url(otherHeader) + "." + toBase64Url(payload);
        return text + "." + toBase64Url(key.sign(text));
    }
    Result<std::string> verify(const std::string& text) const
    {
        return jws::verifyPayload(text, "note", key.publicKey());
    }

    const PrivateKey key = PrivateKey::generate();
    const std::string header = R"({"alg":"EdDSA","kid":")" + key.publicKey().id() + R"(","typ":"note"})";
    const std::string payload = R"({"a":1,"b":2})";
    const std::string token = jws::signPayload(payload, "note", key);
};

TEST_F(Jws, HasExactlyTheStatedHeader)
{
    EXPECT_EQ(token, signedWith(header));
    EXPECT_EQ(must(verify(token)), payload);
    EXPECT_EQ(must(verify(signedWith(replaced(header, "EdDSA", "Ed25519")))), payload);
}

TEST_F(Jws, RefusesAndSaysWhy)
{
    const Strings parts = split(token, ".");
    const PrivateKey stranger = PrivateKey::generate();
    const std::string signedText = parts[0] + "." + parts[1];
    std::string spareBitsSet = token;
    ++spareBitsSet.back();

    const std::vector<std::pair<std::string, std::string>> cases{
        {payload, "not signed"},
        {"", "not signed"},
        {signedText, "not signed"},
        {token + ".", "not signed"},
        {toBase64Url(replaced(header, "EdDSA", "none")) + "." + parts[1] + ".", "not signed"},
        {signedText + ".", "signature does not match"},
        {replaced(token, parts[1], toBase64Url(R"({"a":1,"b":3})")), "signature does not match"},
        {signedText + "." + toBase64Url(stranger.sign(signedText)), "signature does not match"},
        {jws::signPayload(payload, "note", stranger), "untrusted key " + stranger.publicKey().id()},
        {jws::signPayload(payload, "receipt", key), R"(a "receipt" document, not a "note" one)"},
        {signedWith(replaced(header, "EdDSA", "HS256")), "only Ed25519 is accepted"},
        {signedWith(replaced(header, "{", R"({"jwk":{},)")), "jwk is not a known key"},
        {signedWith(replaced(header, "{", R"({"alg":"none",)")), "appears twice"},
        {token + "==", "not base64url"},
        {spareBitsSet, "not base64url"},
        {jws::signPayload(R"({"b":2,"a":1})", "note", key), "not canonical"},
        {jws::signPayload(R"({"a": 1})", "note", key), "not canonical"},
        {jws::signPayload(R"({"a":"\u0061"})", "note", key), "not canonical"},
        {jws::signPayload(R"({"a":1,"a":2})", "note", key), "appears twice"},
    };
    for (const auto& [text, words] : cases)
        EXPECT_TRUE(refused(verify(text), words)) << text;
}

TEST(Base64, HasOneSpellingForEachValue)
{
    EXPECT_EQ(toBase64("\xfb\xff"), "+/8=");
    EXPECT_EQ(toBase64Url("\xfb\xff"), "-_8");
    EXPECT_EQ(fromBase64Url("-_8"), "\xfb\xff");
    EXPECT_EQ(fromBase64(""), "");
    for (const char* text : {"+/8", "+/9=", " +/8=", "+/8=\n", "-_8=", "====", "=", "AA==AA=="})
        EXPECT_EQ(fromBase64(text), std::nullopt) << text;
    for (const char* text : {"+/8", "-_8=", "-_9", "A"})
        EXPECT_EQ(fromBase64Url(text), std::nullopt) << text;
}

TEST(KeyFolder, MakesAPrivateKeyForEachRoleAndNeverReplacesOne)
{
    const ScratchFolder scratch;
    const KeyFolder keys(scratch / "keys");
    EXPECT_FALSE(keys.complete());
    must(keys.createMissing());
    EXPECT_TRUE(keys.complete());
    EXPECT_EQ(modeOf(scratch / "keys/log.key"), 0600);

    std::set<std::string> ids;
    for (const KeyRole role : allKeyRoles)
        ids.insert(must(keys.publicKey(role)).id());
    EXPECT_EQ(ids.size(), 4U);

    const std::string published = contentOf(scratch / "keys/log.pub");
    must(removeTree(scratch / "keys/log.pub"));
    must(removeTree(scratch / "keys/authoring.key"));
    must(keys.createMissing());
    EXPECT_EQ(contentOf(scratch / "keys/log.pub"), published);
    EXPECT_TRUE(ids.contains(must(keys.publicKey(KeyRole::Authoring)).id()));
    EXPECT_TRUE(failed(keys.privateKey(KeyRole::Authoring), "No such file"));

    put(scratch / "keys/log.key", contentOf(scratch / "keys/log.pub"));
    EXPECT_TRUE(refused(keys.privateKey(KeyRole::Log), "log.key: it is not an Ed25519 key"));
}

} // namespace
} // namespace mayfly
