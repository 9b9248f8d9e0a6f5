#include "cli/Commands.h"
#include "cli/Output.h"
#include "cli/Revoke.h"
#include "cli/Unlock.h"
#include "setup/Colleagues.h"
#include "setup/KeySurvey.h"
#include "setup/Succession.h"

namespace mayfly::cli {
namespace {

constexpr std::string_view plainKeyWarning =
    "the authoring key has no passphrase, so any program with your shell can sign a policy of its own. "
    "`mayfly key protect` gives it one.";

/// How a command gets the passphrase that it will put on a key.
struct NewPassphrase {
    std::optional<std::string> file;
    bool none = false;

    static NewPassphrase& declare(Command command, bool optional)
    {
        auto& choice = command.make<NewPassphrase>();
        command.option("--passphrase-file FILE", choice.file,
                       "Read the key's passphrase from this file instead of asking");
        if (optional)
            command.flag("--no-passphrase", choice.none,
                         "Keep the key plain, where any program of yours can sign with it");
        return choice;
    }

    Result<Passphrase> get() const
    {
        if (none)
            return file ? refuse("--no-passphrase and --passphrase-file exclude each other")
                        : Result<Passphrase>();
        std::string chosen = TRY(file ? readPassphrase(*file) : ask("New passphrase: "));
        TRY(checkNewPassphrase(chosen));
        if (!file && TRY(ask("The same again: ")) != chosen)
            return refuse("the two passphrases differ, and nothing was changed");
        return chosen;
    }

    static Result<std::string> ask(std::string_view prompt)
    {
        return askPassphrase(prompt).withCure("A script can give --passphrase-file.");
    }
};

std::string stateOf(const KeySummary& key)
{
    std::string state(nameOf(key.standing));
    if (key.revoked)
        return state + ", REVOKED";
    if (key.standing == Standing::Own)
        state += !key.hasPassphrase   ? ", file missing"
                 : *key.hasPassphrase ? ", protected"
                                      : ", NOT PROTECTED";
    return state;
}

Result<KeySummary> keyCalled(const Home& home, const std::string& given)
{
    const std::string_view wanted = trimmed(given);
    std::vector<KeySummary> keys = TRY(surveyKeys(home));
    std::erase_if(keys, [&](const KeySummary& key) {
        return wanted.size() < 8 || !key.fingerprint.starts_with(wanted);
    });
    if (keys.size() != 1)
        return refuse("no one key's fingerprint begins with \"{}\"", wanted)
            .withCure("Give at least 8 characters of one that `mayfly key list` shows.");
    return keys.front();
}

Result<int> announceOwnKey(const Home& home, bool asJson)
{
    const KeySummary own = TRY(surveyKeys(home)).front();
    if (own.hasPassphrase == false)
        say(plainKeyWarning);
    return asJson ? printJson(own)
                  : printLines(
                        fmt::format("This home signs with the key {} ({}).", own.fingerprint, stateOf(own)));
}

Result<int> adopt(const Home& home, const PrivateKey& key, const Passphrase& passphrase, bool asJson)
{
    TRY(adoptOwnKey(home, key, passphrase, unlockWhenNeeded(home)));
    for (const KeySummary& earlier : TRY(surveyKeys(home))) {
        if (earlier.standing == Standing::Retired && !earlier.policies.empty())
            say(fmt::format("Signed by the retired key {}, and {}: {}.", earlier.fingerprint,
                            earlier.revoked ? "out of use since it was revoked" : "still usable",
                            join(earlier.policies)));
    }
    return announceOwnKey(home, asJson);
}

void addListKeys(Command command)
{
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const std::vector<KeySummary> keys = TRY(surveyKeys(engine.home()));
        if (asJson)
            return printJson(keys);
        std::vector<Row> rows{{"FINGERPRINT", "NAME", "STANDING", "SINCE", "IMAGES", "POLICIES"}};
        for (const KeySummary& key : keys)
            rows.push_back({key.fingerprint, key.name, stateOf(key), key.since.substr(0, 10),
                            std::to_string(key.images.size()), joinFirst(key.policies, 5)});
        TRY(printTable(rows));
        if (keys.front().hasPassphrase == false)
            say(plainKeyWarning);
        return 0;
    });
}

void addProtect(Command command)
{
    const auto& passphrase = NewPassphrase::declare(command, false);
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const PrivateKey key = TRY(unlockAuthoringKey(engine.home()));
        TRY(protectOwnKey(engine.home(), key, TRY(passphrase.get()).value()));
        say("A copy made before now still signs. If there may be one, run `mayfly key rotate`.");
        return announceOwnKey(engine.home(), asJson);
    });
}

void addCreateKey(Command command)
{
    const auto& passphrase = NewPassphrase::declare(command, true);
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        return adopt(engine.home(), PrivateKey::generate(), TRY(passphrase.get()), asJson);
    });
}

void addImportKey(Command command)
{
    const auto& file = command.required("FILE", "An Ed25519 private key as PKCS#8 in PEM");
    const auto& choice = NewPassphrase::declare(command, true);
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const std::string pem = TRY(readPrivateKey(file));
        // A protected key keeps its passphrase.
        Passphrase passphrase;
        if (PrivateKey::needsPassphrase(pem))
            passphrase = TRY(choice.file ? readPassphrase(*choice.file)
                                         : NewPassphrase::ask("Passphrase of the key to import: "));
        const PrivateKey key = TRY(PrivateKey::fromPem(pem, passphrase).during(file));
        return adopt(engine.home(), key, passphrase ? passphrase : TRY(choice.get()), asJson);
    });
}

void addRotate(Command command)
{
    const auto& passphrase = NewPassphrase::declare(command, true);
    auto& includingRevoked = command.make<bool>();
    command.flag("--including-revoked", includingRevoked,
                 "Also sign anew what a revoked key of this home signed. Review it first");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const PrivateKey old = TRY(unlockAuthoringKey(engine.home()));
        const PrivateKey key = PrivateKey::generate();
        TRY(adoptOwnKey(engine.home(), key, TRY(passphrase.get()), [&] { return Result<PrivateKey>(old); }));
        const Renewal renewal = TRY(signAnew(engine.home(), key, includingRevoked));
        for (const std::string& image : renewal.images)
            say("Signed anew: the image " + shortDigest(image));
        for (const std::string& layer : renewal.layers)
            say("Signed anew: the layer " + shortDigest(layer));
        for (const PolicyRef& policy : renewal.policies)
            say(fmt::format("Signed anew: the policy {}, as version {}", policy.name, policy.version));
        for (const std::string& reason : renewal.passedOver)
            say("NOT signed anew: " + reason);
        return announceOwnKey(engine.home(), asJson);
    });
}

void addExportKey(Command command)
{
    auto& given = command.make<std::optional<std::string>>();
    command.option("FINGERPRINT", given, "Another key than this home's own");
    command.does([&](const EngineClient& engine) -> Result<int> {
        const KeySummary key =
            given ? TRY(keyCalled(engine.home(), *given)) : TRY(surveyKeys(engine.home())).front();
        say(fmt::format("Tell the recipient its fingerprint by another way: {}", key.fingerprint));
        return printLines(trimmed(key.publicKey));
    });
}

void addTrust(Command command)
{
    const auto& file = command.required("FILE", "A colleague's public key, as `export` prints it");
    const auto& fingerprint = command.required(
        "--fingerprint TEXT", "As its owner told it to you, by another way than the file came");
    auto& name = command.make<std::optional<std::string>>();
    command.option("--name TEXT", name, "Whose key it is; by default, the name of the file");
    const auto& asJson = command.jsonFlag();
    command.does([&](const EngineClient& engine) -> Result<int> {
        const Colleague colleague{TRY(readPublicKey(file)), fingerprint, name.value_or(Path(file).stem())};
        TRY(trustColleague(engine.home(), colleague, unlockWhenNeeded(engine.home())));
        const KeySummary key = TRY(keyCalled(engine.home(), colleague.key.id()));
        if (name && name != key.name)
            say(Error{fmt::format("the key was trusted before, and keeps the name {}", key.name)});
        return asJson
                   ? printJson(key)
                   : printLines(fmt::format("This home accepts policies and images signed by {}.", key.name));
    });
}

} // namespace

void addKey(Command parent)
{
    const Command key = parent.subcommand("key", "Look after the keys that sign policies and images");
    addListKeys(key.subcommand("list", "List this home's own key, its colleagues' and its retired ones"));
    addProtect(key.subcommand("protect", "Give the own key a passphrase, or change it"));
    addCreateKey(
        key.subcommand("create", "Sign with a new key from now on; what the old one signed stays usable"));
    addImportKey(key.subcommand("import", "The same, with a private key from a file"));
    addRotate(key.subcommand("rotate", "Create a key, and sign anew what the old ones signed"));
    addExportKey(key.subcommand("export", "Print the public half, for a colleague"));
    addTrust(key.subcommand("trust", "Accept what a colleague's key signs"));
    addRevoke(key, Revocable::Key, "FINGERPRINT",
              [](const Home& home, const std::string& given) -> Result<std::string> {
                  return TRY(keyCalled(home, given)).fingerprint;
              });
}

} // namespace mayfly::cli
