#include "setup/Colleagues.h"

#include "api/EngineClient.h"
#include "evidence/Trust.h"
#include "trust/Base64.h"
#include "trust/Jws.h"

namespace mayfly {

Result<PublicKey> readPublicKey(const Path& file)
{
    const std::string pem = TRY(readFile(file, 64 * kib));
    if (mentions(pem, "PRIVATE KEY-----"))
        return refuse("{} is a private key, which should stay with its owner", file.native())
            .withCure("`mayfly key export` prints the public half.");
    return PublicKey::fromPem(pem)
        .during(file.native())
        .withCure("Its owner gets the file from `mayfly key export`.");
}

Status trustColleague(const Home& home, const Colleague& colleague, const Unlock& unlock)
{
    TRY(checkInitialised(home));
    // The right one is not given away, or it would be pasted back without a word to the key's owner.
    if (trimmed(colleague.fingerprint) != colleague.key.id())
        return refuse("the key does not have that fingerprint")
            .withCure("Ask its owner for the one that `mayfly key list` shows. If it is the same, this is "
                      "not their key.");
    const Trust trust = TRY(trustOf(home));
    if (const auto revocation = trust.revocations.ofKey(colleague.key.id()))
        return refuse("{}", revocation->inWords());
    if (const Author* known = trust.author(colleague.key.id()); known && known->standing != Standing::Retired)
        return {};
    TRY(checkKeyName(colleague.name));
    const KeyAdmission admission{trust.keys.log.id(), toBase64Url(colleague.key.raw()), colleague.name,
                                 Standing::Colleague};
    return EngineClient(home).call(api::AdmitKey{jws::sign(admission, TRY(unlock()))});
}

Status checkKeyName(std::string_view name)
{
    constexpr size_t longest = 200;
    if (trimmed(name).empty() || name.size() > longest || printable(name) != name)
        return refuse("a key needs a name that says whose it is: one line of text, of at most {} bytes",
                      longest);
    return {};
}

} // namespace mayfly
