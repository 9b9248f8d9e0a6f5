#include "ScratchStore.h"
#include "base/Sha256.h"
#include "evidence/KeySet.h"
#include "evidence/Log.h"
#include "evidence/Query.h"
#include "trust/Base64.h"
#include "trust/Jws.h"
#include "trust/KeyFolder.h"

namespace mayfly {
namespace {

class TrustLog : public ScratchStore {
protected:
    [[nodiscard]] std::string admissionOf(const PrivateKey& key, Standing standing, const PrivateKey& signer,
                                          const Strings& kept = {}) const
    {
        return jws::sign(
            KeyAdmission{keys.log.id(), toBase64Url(key.publicKey().raw()), "the lab", standing, kept},
            signer);
    }

    Status admit(const std::string& token) const
    {
        return store->write([&](Db& db) -> Status {
            TRY(trust_log::admit(db, keys, token));
            return {};
        });
    }

    void revoke(const PrivateKey& key) const
    {
        write([&](Db& db) {
            log::append(db, Revocation::entryKind, std::nullopt,
                        Revocation{Revocable::Key, key.publicKey().id(), {}, "lost"});
        });
    }

    [[nodiscard]] Trust trust() const
    {
        return must(store->read<Trust>([&](Db& db) { return trust_log::read(db, keys); }));
    }

    static std::string signedBy(const PrivateKey& key, std::string_view payload = "{}")
    {
        return jws::signPayload(payload, "test", key);
    }

    PrivateKey own = PrivateKey::generate();
    PrivateKey other = PrivateKey::generate();
    TrustedKeys keys{own.publicKey(), PrivateKey::generate().publicKey(), PrivateKey::generate().publicKey(),
                     logKey.publicKey()};
};

TEST_F(TrustLog, OnlyTheOwnKeyAdmitsAnotherAndOnlyToItsOwnHome)
{
    const PrivateKey third = PrivateKey::generate();
    EXPECT_TRUE(refused(admit(admissionOf(other, Standing::Colleague, other)), "only this home's own"));
    EXPECT_TRUE(refused(admit(""), "only this home's own"));
    const KeyAdmission elsewhere{"another log", toBase64Url(other.publicKey().raw()), "x",
                                 Standing::Colleague};
    EXPECT_TRUE(refused(admit(jws::sign(elsewhere, own)), "not meant for this home"));
    EXPECT_TRUE(refused(trust().checkSigner(signedBy(other)), "untrusted key"));

    must(admit(admissionOf(other, Standing::Colleague, own)));
    EXPECT_TRUE(succeeds(trust().checkSigner(signedBy(other))));
    EXPECT_TRUE(refused(admit(admissionOf(third, Standing::Colleague, other)), "only this home's own"));

    revoke(other);
    EXPECT_TRUE(refused(admit(admissionOf(other, Standing::Colleague, own)), "was revoked"));
    EXPECT_TRUE(refused(trust().checkSigner(signedBy(other)), "lost"));
    EXPECT_TRUE(succeeds(jws::verifyPayload(signedBy(other), "test", trust().keys.authoring)));
}

TEST_F(TrustLog, TheLogKeyIsNotEnoughToAddAKey)
{
    write([&](Db& db) {
        must(trust_log::pin(db, keys));
        log::append(db, "trust.admitted", std::nullopt,
                    log::Note{{"admission", admissionOf(other, Standing::Own, other)}});
    });
    EXPECT_EQ(trust().author(other.publicKey().id()), nullptr);
    EXPECT_TRUE(refused(trust().checkSigner(signedBy(own)), "log entry 1: only this home's own"));
}

TEST_F(TrustLog, ARetiredKeyVouchesOnlyForWhatItHadSigned)
{
    must(admit(admissionOf(other, Standing::Own, own, {sha256Hex(signedBy(own))})));
    EXPECT_EQ(trust().own().key.id(), other.publicKey().id());
    EXPECT_TRUE(succeeds(trust().checkSigner(signedBy(own))));
    EXPECT_TRUE(refused(trust().checkSigner(signedBy(own, "[]")), "retired key"));
    EXPECT_TRUE(
        refused(admit(admissionOf(PrivateKey::generate(), Standing::Own, own)), "only this home's own"));
    EXPECT_TRUE(refused(admit(admissionOf(own, Standing::Own, other)), "already"));
}

TEST_F(TrustLog, ARevokedOwnKeyCanOnlyNameItsSuccessor)
{
    revoke(own);
    EXPECT_TRUE(refused(admit(admissionOf(other, Standing::Colleague, own)), "Rotate it first"));
    EXPECT_TRUE(succeeds(admit(admissionOf(other, Standing::Own, own))));
}

TEST_F(TrustLog, AnEditedRevocationPutsNothingBackInForce)
{
    must(admit(admissionOf(other, Standing::Colleague, own)));
    revoke(other);
    write([&](Db& db) {
        Query(db, "UPDATE log SET entry = replace(entry, ?, 'x')", other.publicKey().id()).run();
    });
    EXPECT_TRUE(refused(trust().checkSigner(signedBy(other)), "has been altered"));
}

TEST_F(TrustLog, AJwkSetCarriesEveryKeyAndItsRevocation)
{
    must(admit(admissionOf(other, Standing::Colleague, own)));
    revoke(other);
    const std::string set = toJwkSet(trust());
    EXPECT_EQ(toJwkSet(must(fromJwkSet(set))), set);
    const std::string edited = replaced(set, "[", R"([{"kty": "RSA"},)");
    EXPECT_EQ(toJwkSet(must(fromJwkSet("\xef\xbb\xbf" + replaced(edited, R"("use")", R"("x5u": 1, "use")")))),
              set);
    EXPECT_TRUE(refused(fromJwkSet(replaced(set, R"("log")", R"("receipt")")), "2 receipt keys"));
    EXPECT_TRUE(refused(fromJwkSet("[]"), "not a JWK Set"));
}

TEST(Revocations, OfAPolicyReachBackAndNotForward)
{
    const Revocations revocations{{{Revocable::Policy, "strict", 3}, {Revocable::Image, "sha256:ab"}}};
    EXPECT_TRUE(revocations.ofPolicy({"strict", 1}) && revocations.ofPolicy({"strict", 3}));
    EXPECT_FALSE(revocations.ofPolicy({"strict", 4}) || revocations.ofPolicy({"other", 1}) ||
                 revocations.ofKey("strict"));
    EXPECT_EQ(
        revocations.concerning({.policy = PolicyRef{"strict", 2}, .image = "sha256:ab"}, "signer").size(),
        2U);
}

TEST(KeyFolder, KeepsBothAuthoringKeysUntilTheNewOneIsPromoted)
{
    const ScratchFolder scratch;
    const KeyFolder folder(scratch / "keys");
    must(folder.createMissing());
    const std::string old = must(folder.publicKey(KeyRole::Authoring)).id();
    const PrivateKey next = PrivateKey::generate();
    must(folder.stage(next, "open sesame"));
    EXPECT_EQ(must(folder.privateKey(KeyRole::Authoring)).publicKey().id(), old);

    must(folder.promote(next.publicKey()));
    EXPECT_EQ(modeOf(scratch / "keys/authoring.key"), 0600);
    EXPECT_TRUE(refused(folder.privateKey(KeyRole::Authoring), "protected by a passphrase"));
    EXPECT_EQ(must(folder.privateKey(KeyRole::Authoring, "open sesame")).publicKey().id(),
              next.publicKey().id());
}

} // namespace
} // namespace mayfly
