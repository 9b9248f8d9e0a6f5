#include "secrets/SecretStore.h"

#include "base/Json.h"
#include "policy/Policy.h"
#include "secrets/Keyring.h"

#include <sys/stat.h>
#include <unistd.h>

namespace mayfly {
namespace {

struct SecretFile {
    std::string storedAt;
    std::optional<std::string> value;
    std::optional<keyring::Item> item;
    /// Where this file was first written. A copy of the home shares the item with it.
    std::string origin;
    MAYFLY_FIELDS(storedAt, value, item, origin)

    [[nodiscard]] StoredSecret describedAs(const std::string& name) const
    {
        return {name, item ? SecretPlace::Keyring : SecretPlace::File, storedAt, {}};
    }
};

Result<SecretFile> parseSecretFile(const Path& path)
{
    auto file = json::decode<SecretFile>(TRY(readFile(path, 64 * kib)));
    // The parser's own words could quote the value.
    if (!file || file->value.has_value() == file->item.has_value())
        return fail("{} is damaged", path.native()).withCure("Store the secret again.");
    return file;
}

Result<SecretFile> openSecretFile(const Path& path)
{
    struct stat status {};
    TRY(checked(stat(path.c_str(), &status), "open " + path.native()));
    if (status.st_uid != geteuid())
        return refuse("{} belongs to another user", path.native()).withCure("Store the secret again.");
    if ((status.st_mode & (S_IRWXG | S_IRWXO)) != 0)
        return refuse("{} is open to other users (mode {:04o})", path.native(), status.st_mode & ALLPERMS)
            .withCure("Give it mode 0600 and, if they may have read it, replace the secret.");
    return parseSecretFile(path);
}

Status checkSecretValue(std::string_view value)
{
    if (value.empty())
        return refuse("the value is empty");
    if (std::ssize(value) > SecretStore::longestValue)
        return refuse("the value is longer than the limit of {} bytes", SecretStore::longestValue);
    if (!std::ranges::all_of(value, [](char letter) { return letter >= ' ' && letter <= '~'; }))
        return refuse("the value cannot be in an HTTP header, as it is not one line of printable ASCII");
    return {};
}

/// Takes the value out of the keyring, unless the home that this one was copied from still uses it.
Status releaseItem(const SecretFile& file, const Path& path)
{
    if (!file.item)
        return {};
    std::error_code ignored;
    const auto original = parseSecretFile(file.origin);
    if (original && original->item && original->item->id == file.item->id &&
        !std::filesystem::equivalent(file.origin, path, ignored))
        return {};
    return keyring::remove(*file.item);
}

} // namespace

Status SecretStore::checkStored(const std::string& name) const
{
    TRY(checkName("a secret's name", name));
    if (!isPresent(fileOf(name)))
        return refuse("no secret is stored as {}", name)
            .withCure(fmt::format("Store it with `mayfly secret set {}`.", name));
    return {};
}

Result<std::string> SecretStore::read(const std::string& name) const
{
    TRY(checkStored(name));
    const SecretFile file = TRY(openSecretFile(fileOf(name)));
    const std::string step = "cannot read the secret " + name;
    std::string value = file.item ? TRY(keyring::read(*file.item)
                                            .during(step)
                                            .withCure("Unlock the keyring, or store the secret again."))
                                  : file.value.value_or("");
    TRY(checkSecretValue(value).during(step));
    return value;
}

Result<StoredSecret> SecretStore::store(const std::string& name, std::string_view value,
                                        std::optional<SecretPlace> place) const
{
    TRY(checkName("a secret's name", name));
    value = trimmed(withoutByteOrderMark(value));
    TRY(checkSecretValue(value));
    TRY(makeFolders(m_folder));

    const Path path = fileOf(name);
    SecretFile file{.storedAt = timestamp()};
    if (place ? place == SecretPlace::Keyring : keyring::answers()) {
        file.item = TRY(keyring::store("Mayfly secret " + name, value)
                            .during("cannot store it in the keyring")
                            .withCure("Unlock the keyring, or use `mayfly secret set --in file`."));
        file.origin = isUtf8(path.native()) ? path.native() : "";
    } else {
        file.value = value;
    }
    const auto earlier = parseSecretFile(path);
    const Status saved = replaceFile(path, json::encode(file));
    if (!saved)
        std::ignore = releaseItem(file, path);
    TRY(Status(saved));
    if (earlier)
        TRY(releaseItem(*earlier, path)
                .during("it is stored, but its earlier value is still in the keyring"));
    return file.describedAs(name);
}

Status SecretStore::remove(const std::string& name) const
{
    TRY(checkStored(name).withCure("`mayfly secret list` names those that are."));
    const Path path = fileOf(name);
    if (const auto file = parseSecretFile(path))
        TRY(releaseItem(*file, path)
                .during("cannot take it out of the keyring")
                .withCure(fmt::format("Unlock the keyring or, if that is gone, delete {}.", path.native())));
    return removeTree(path);
}

Result<std::vector<StoredSecret>> SecretStore::list() const
{
    std::vector<StoredSecret> secrets;
    if (!isPresent(m_folder))
        return secrets;
    for (const std::string& entry : TRY(listFolder(m_folder))) {
        const std::string name = Path(entry).stem();
        if (m_folder / entry != fileOf(name) || !checkName("", name))
            continue;
        const auto file = openSecretFile(fileOf(name));
        secrets.push_back(file ? file->describedAs(name) : StoredSecret{name, {}, "", file.error()});
    }
    return secrets;
}

} // namespace mayfly
