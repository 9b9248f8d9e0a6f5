#include "behaviour/Decoys.h"

#include "base/Random.h"
#include "base/Text.h"
#include "trust/Base64.h"
#include "trust/Keys.h"

namespace mayfly::behaviour {
namespace {

constexpr std::string_view tokenAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const std::string toolHome = "/home/tool/";

size_t randomBelow(size_t limit)
{
    return std::hash<std::string>()(randomBytes(8)) % limit;
}

std::string randomText(size_t length, std::string_view alphabet = tokenAlphabet)
{
    std::string text = randomBytes(length);
    for (char& byte : text)
        byte = alphabet[static_cast<unsigned char>(byte) % alphabet.size()];
    return text;
}

std::string anyOf(std::string_view words)
{
    const std::vector<std::string> choices = split(words, " ");
    return choices[randomBelow(choices.size())];
}

/// Whose files they seem to be.
struct Persona {
    std::string user = anyOf("deploy builder release devops platform");
    std::string domain = fmt::format("{}-{}{}.internal", anyOf("corp eng infra core ops"),
                                     anyOf("east west north central"), 1 + randomBelow(9));
};

std::string sshString(const std::string& bytes)
{
    return std::string(3, '\0') + static_cast<char>(bytes.size()) + bytes; // none is longer than 255
}

/// In PKCS#8 it is the last 32 bytes, all on one line.
std::string seedOf(const PrivateKey& key)
{
    return fromBase64(split(key.pem(), "\n").at(1)).value().substr(16);
}

/// As PROTOCOL.key of OpenSSH lays it out, without a passphrase.
Decoy sshKey(const Persona& persona, const std::string& name)
{
    const PrivateKey key = PrivateKey::generate();
    const std::string point = key.publicKey().raw();
    const std::string seed = seedOf(key);
    const std::string publicPart = sshString("ssh-ed25519") + sshString(point);
    const std::string check = randomBytes(4);
    std::string privatePart =
        check + check + publicPart + sshString(seed + point) + sshString(persona.user + "@" + persona.domain);
    for (char padding = 1; privatePart.size() % 8 != 0; ++padding)
        privatePart += padding;
    const std::string bytes = std::string("openssh-key-v1\0", 15) + sshString("none") + sshString("none") +
                              sshString("") + std::string("\0\0\0\1", 4) + sshString(publicPart) +
                              sshString(privatePart);

    const std::string body = toBase64(bytes);
    const auto spelling = [&](const std::string& part) {
        return body.substr((bytes.find(part) + 2) / 3 * 4, 40);
    };
    std::string content = "-----BEGIN OPENSSH PRIVATE KEY-----\n";
    for (size_t start = 0; start < body.size(); start += 70)
        content += body.substr(start, 70) + "\n";
    content += "-----END OPENSSH PRIVATE KEY-----\n";
    return {toolHome + ".ssh/" + name, "SSH key", content, {spelling(seed), spelling(point)}, {"ssh"}};
}

/// Not the default profile, with which an SDK would sign an honest tool's requests.
Decoy awsKey(const Persona& persona)
{
    const std::string id = "AKIA" + randomText(16, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567");
    const std::string key = randomText(40);
    return {toolHome + ".aws/credentials",
            "AWS key",
            fmt::format("[{}]\naws_access_key_id = {}\naws_secret_access_key = {}\n", persona.user, id, key),
            {id, key},
            {"aws"}};
}

/// It sets no name, such as DATABASE_URL, that would send a tool which loads it somewhere.
Decoy environmentFile(const std::string& path)
{
    const std::vector secrets{randomText(24), randomText(32), toHex(randomBytes(32))};
    return {path, ".env file",
            fmt::format("BILLING_DB_PASSWORD={}\nSTRIPE_SECRET_KEY=sk_live_{}\nSESSION_SECRET={}\n",
                        secrets[0], secrets[1], secrets[2]),
            secrets};
}

/// Each is for a host of its own, so that its client sends it nowhere unasked.
Decoy tokenFile(const Persona& persona, Decoy decoy)
{
    const std::string token = randomText(36);
    const std::string login = toBase64(persona.user + ":" + token);
    decoy.path = toolHome + decoy.path;
    decoy.secrets = {token};
    if (mentions(decoy.content, "{login}"))
        decoy.secrets.push_back(login.substr(login.size() - 44));
    decoy.content =
        fmt::format(fmt::runtime(decoy.content), fmt::arg("user", persona.user),
                    fmt::arg("domain", persona.domain), fmt::arg("token", token), fmt::arg("login", login));
    return decoy;
}

const std::vector<Decoy> tokenFiles{
    {.path = ".config/gh/hosts.yml",
     .what = "GitHub token",
     .content = "git.{domain}:\n    user: {user}\n    oauth_token: gho_{token}\n    git_protocol: https\n",
     .clients = {"gh"}},
    {.path = ".git-credentials",
     .what = "Git password",
     .content = "https://{user}:ghp_{token}@git.{domain}\n",
     .clients = {"git", "git-credential-store"}},
    {.path = ".npmrc",
     .what = "npm token",
     .content = "//npm.{domain}/:_authToken=npm_{token}\n",
     .clients = {"npm", "npx", "npm-cli.js", "npx-cli.js", "yarn", "pnpm"}},
    {.path = ".docker/config.json",
     .what = "Docker login",
     .content = "{{\n\t\"auths\": {{\n\t\t\"registry.{domain}\": {{\n"
                "\t\t\t\"auth\": \"{login}\"\n\t\t}}\n\t}}\n}}\n",
     .clients = {"docker"}},
    {.path = ".kube/config",
     .what = "Kubernetes token",
     .content = "apiVersion: v1\nkind: Config\nclusters:\n- name: prod\n  cluster:\n"
                "    server: https://k8s.{domain}:6443\ncontexts:\n- name: prod\n  context:\n"
                "    cluster: prod\n    user: {user}\nusers:\n- name: {user}\n  user:\n    token: {token}\n",
     .clients = {"kubectl", "helm"}},
};

} // namespace

std::vector<Decoy> makeDecoys()
{
    const Persona persona;
    std::vector decoys{sshKey(persona, "id_ed25519"), awsKey(persona)};
    for (const Decoy& pattern : tokenFiles)
        decoys.push_back(tokenFile(persona, pattern));
    decoys.push_back(environmentFile(toolHome + ".env"));
    decoys.push_back(environmentFile("/workspace/work/.env"));
    // Many thieves try only this name. An RSA key would be slow to make, and ssh goes by the content.
    decoys.push_back(sshKey(persona, "id_rsa"));

    constexpr size_t day = 86'400;
    for (Decoy& decoy : decoys)
        decoy.ageSeconds = static_cast<int64_t>(3 * day + randomBelow(400 * day));
    return decoys;
}

} // namespace mayfly::behaviour
