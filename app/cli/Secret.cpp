#include "cli/Commands.h"
#include "cli/Output.h"
#include "cli/Unlock.h"
#include "policy/Policy.h"
#include "secrets/SecretStore.h"

#include <unistd.h>

namespace mayfly::cli {
namespace {

constexpr const char* secretNameHelp = "What a policy's grant calls it";

struct RemovedSecret {
    std::string removed;
    MAYFLY_FIELDS(removed)
};

Result<std::string> takeSecretValue(const std::string& name)
{
    if (isatty(STDIN_FILENO) != 0)
        return askHidden("value", fmt::format("Value of {}: ", name));
    // With room for a line end. The store refuses what is too long.
    std::string value;
    while (std::ssize(value) <= 2 * SecretStore::longestValue) {
        const std::string chunk = TRY(readSome(STDIN_FILENO, 16 * kib));
        if (chunk.empty())
            break;
        value += chunk;
    }
    return value;
}

void addSetSecret(Command command)
{
    const auto& name = command.required("NAME", secretNameHelp);
    auto& wanted = command.make<std::optional<std::string>>();
    command.option("--in PLACE", wanted, "keyring or file. Otherwise the keyring, if this session has one");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const auto place = wanted ? enumNamed<SecretPlace>(*wanted) : std::nullopt;
        if (wanted && !place)
            return refuse("--in must be keyring or file, not {}", *wanted);
        TRY(checkName("a secret's name", name));
        const SecretStore secrets(engine.home());
        const StoredSecret stored = TRY(secrets.store(name, TRY(takeSecretValue(name)), place));
        if (asJson)
            return printJson(stored);
        if (stored.place == SecretPlace::Keyring)
            return printLines(fmt::format("Stored {} in the desktop's keyring.", name));
        return printLines(fmt::format("Stored {} in a file of mode 0600{}: {}", name,
                                      place ? "" : ", as this session has no keyring",
                                      secrets.fileOf(name).native()));
    });
}

void addListSecrets(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const std::vector<StoredSecret> secrets = TRY(SecretStore(engine.home()).list());
        if (asJson)
            return printJson(secrets);
        if (secrets.empty())
            return printLines("No secret is stored. `mayfly secret set NAME` stores one.");
        std::vector<Row> rows{{"NAME", "IN", "STORED (UTC)"}};
        for (const StoredSecret& secret : secrets)
            rows.push_back(
                {secret.name, std::string(secret.place ? nameOf(*secret.place) : "-"),
                 secret.problem ? "UNUSABLE: " + secret.problem->text() : shortTime(secret.storedAt)});
        return printTable(rows);
    });
}

void addRemoveSecret(Command command)
{
    const auto& name = command.required("NAME", secretNameHelp);
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        TRY(SecretStore(engine.home()).remove(name));
        return asJson ? printJson(RemovedSecret{name}) : printLines(fmt::format("Removed {}.", name));
    });
}

} // namespace

void addSecret(Command parent)
{
    const Command secret = parent.subcommand("secret", "Store the secrets that policies can grant");
    addSetSecret(
        secret.subcommand("set", "Store or replace one. Its value comes from stdin or a hidden prompt"));
    addListSecrets(secret.subcommand("list", "List their names, and where they are kept"));
    addRemoveSecret(secret.subcommand("remove", "Remove one"));
}

} // namespace mayfly::cli
