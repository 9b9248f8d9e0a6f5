#include "trust/Checkpoint.h"

#include "base/Sha256.h"
#include "base/Text.h"
#include "trust/Base64.h"

namespace mayfly {
namespace {

constexpr std::string_view ed25519Marker = "\x01";

std::string keyId(const NoteVerifier& verifier)
{
    return Sha256()
        .add(verifier.name)
        .add("\n")
        .add(ed25519Marker)
        .add(verifier.key.raw())
        .raw()
        .substr(0, 4);
}

std::string signatureLineStart(const NoteVerifier& verifier)
{
    return fmt::format("\u2014 {} ", verifier.name);
}

} // namespace

Result<NoteVerifier> NoteVerifier::parse(std::string_view text)
{
    const size_t first = text.find('+');
    const std::string material = fromBase64(text.substr(text.find('+', first + 1) + 1)).value_or("");
    if (!material.starts_with(ed25519Marker))
        return refuse("it is not an Ed25519 verifier key");
    auto publicKey = TRY(PublicKey::fromRaw(material.substr(1)));
    NoteVerifier verifier{std::string(text.substr(0, first)), std::move(publicKey)};
    if (verifier.text() != text)
        return refuse("the verifier key's id does not match its name and key");
    return verifier;
}

std::string NoteVerifier::text() const
{
    return fmt::format("{}+{}+{}", name, toHex(keyId(*this)),
                       toBase64(std::string(ed25519Marker) + key.raw()));
}

Result<std::string> NoteVerifier::open(std::string_view note) const
{
    const size_t blankLine = note.rfind("\n\n");
    if (blankLine == std::string_view::npos || !note.ends_with('\n'))
        return refuse("it is not a signed note");
    const std::string_view body = note.substr(0, blankLine + 1);
    const std::string start = signatureLineStart(*this);
    for (const std::string& line : split(note.substr(blankLine), "\n")) {
        const std::string bytes =
            line.starts_with(start) ? fromBase64(line.substr(start.size())).value_or("") : "";
        if (bytes.starts_with(keyId(*this)) && key.verifies(body, bytes.substr(4)))
            return std::string(body);
    }
    return refuse("it has no valid signature by {}", name);
}

NoteVerifier logVerifier(const PublicKey& logKey)
{
    return {"mayfly/" + logKey.id(), logKey};
}

std::string signCheckpoint(const merkle::Head& head, const PrivateKey& logKey)
{
    const NoteVerifier verifier = logVerifier(logKey.publicKey());
    const std::string body = fmt::format("{}\n{}\n{}\n", verifier.name, head.size, toBase64(head.root));
    return fmt::format("{}\n{}{}\n", body, signatureLineStart(verifier),
                       toBase64(keyId(verifier) + logKey.sign(body)));
}

Result<merkle::Head> verifyCheckpoint(std::string_view note, const PublicKey& logKey)
{
    const NoteVerifier verifier = logVerifier(logKey);
    const std::vector<std::string> lines = split(TRY(verifier.open(note)), "\n");
    if (lines.size() != 3 || lines[0] != verifier.name)
        return refuse("it is not a checkpoint of this log");
    const auto size = parseInteger(lines[1]);
    const auto root = fromBase64(lines[2]);
    if (!size || *size < 0 || std::to_string(*size) != lines[1] || !root || root->size() != 32)
        return refuse("the checkpoint's size or root is malformed");
    return merkle::Head{*size, *root};
}

} // namespace mayfly
