#include "trust/KeyFolder.h"

namespace mayfly {

Status KeyFolder::createMissing() const
{
    TRY(makeFolders(m_folder));
    for (const KeyRole role : allKeyRoles) {
        if (isPresent(pathOf(role, "pub")))
            continue;
        if (!isPresent(pathOf(role, "key")))
            TRY(replaceFile(pathOf(role, "key"), PrivateKey::generate().pem()));
        TRY(replaceFile(pathOf(role, "pub"), TRY(privateKey(role)).publicKey().pem()));
    }
    return {};
}

bool KeyFolder::complete() const
{
    return std::ranges::all_of(allKeyRoles, [this](KeyRole role) { return isPresent(pathOf(role, "pub")); });
}

Result<PrivateKey> KeyFolder::privateKey(KeyRole role, const Passphrase& passphrase) const
{
    const Path path = pathOf(role, "key");
    return PrivateKey::fromPem(TRY(readFile(path)), passphrase).during(path.native());
}

Result<PublicKey> KeyFolder::publicKey(KeyRole role) const
{
    const Path path = pathOf(role, "pub");
    return PublicKey::fromPem(TRY(readFile(path))).during(path.native());
}

Path KeyFolder::pathOf(KeyRole role, std::string_view extension) const
{
    return m_folder / fmt::format("{}.{}", nameOf(role), extension);
}

Status KeyFolder::stage(const PrivateKey& authoringKey, const Passphrase& passphrase) const
{
    TRY(makeFolders(m_folder));
    return replaceFile(stagedPathOf(authoringKey.publicKey()), authoringKey.pem(passphrase));
}

Status KeyFolder::promote(const PublicKey& authoringKey) const
{
    if (!isPresent(stagedPathOf(authoringKey)))
        return {};
    TRY(replaceFile(pathOf(KeyRole::Authoring, "pub"), authoringKey.pem()));
    const Status moved = moveIntoPlace(stagedPathOf(authoringKey), pathOf(KeyRole::Authoring, "key"));
    // Whoever reads the key promotes it too, and may have been quicker.
    return isPresent(stagedPathOf(authoringKey)) ? moved : Status();
}

Status KeyFolder::unstage(const PublicKey& authoringKey) const
{
    return removeTree(stagedPathOf(authoringKey));
}

Path KeyFolder::stagedPathOf(const PublicKey& authoringKey) const
{
    return pathOf(KeyRole::Authoring, authoringKey.id() + ".key");
}

} // namespace mayfly
