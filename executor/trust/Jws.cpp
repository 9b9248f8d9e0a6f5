#include "trust/Jws.h"

#include "base/Text.h"
#include "trust/Base64.h"

namespace mayfly::jws {
namespace {

struct Header {
    std::string alg;
    std::string kid;
    std::string typ;
    MAYFLY_FIELDS(alg, kid, typ)
};

Result<PublicKey> keyNamedIn(std::string_view text, std::string_view type, const KeyRing& trusted)
{
    const auto header = TRY(json::decode<Header>(text).during("its header is malformed"));
    if (header.alg == "none")
        return refuse("it is not signed");
    if (header.alg != "EdDSA" && header.alg != "Ed25519")
        return refuse("it is signed with \"{}\", and only Ed25519 is accepted", header.alg);
    if (header.typ != type)
        return refuse("it is a \"{}\" document, not a \"{}\" one", header.typ, type);
    std::optional<PublicKey> key = trusted.find(header.kid);
    if (!key)
        return refuse("it is signed by the untrusted key {}", header.kid);
    return std::move(*key);
}

} // namespace

std::string signPayload(std::string_view payload, std::string_view type, const PrivateKey& key)
{
    const Header header{"EdDSA", key.publicKey().id(), std::string(type)};
    const std::string signedText = toBase64Url(json::encode(header)) + "." + toBase64Url(payload);
    return signedText + "." + toBase64Url(key.sign(signedText));
}

Result<std::string> verifyPayload(std::string_view token, std::string_view type, const KeyRing& trusted)
{
    if (std::count(token.begin(), token.end(), '.') != 2 || contains(token, '{'))
        return refuse("it is not signed (it is not a compact JWS)");
    const size_t first = token.find('.');
    const size_t second = token.rfind('.');
    const auto header = fromBase64Url(token.substr(0, first));
    const auto payload = fromBase64Url(token.substr(first + 1, second - first - 1));
    const auto signature = fromBase64Url(token.substr(second + 1));
    if (!header || !payload || !signature)
        return refuse("it has been altered, so its signature cannot be checked (it is not base64url)");

    const PublicKey key = TRY(keyNamedIn(*header, type, trusted));
    if (!key.verifies(token.substr(0, second), *signature))
        return refuse("it has been altered: its signature does not match");
    if (TRY(json::Reader::parse(*payload)).canonical() != *payload)
        return refuse("its payload is not canonical JSON");
    return *payload;
}

std::string signerOf(std::string_view token)
{
    const std::string header = fromBase64Url(token.substr(0, token.find('.'))).value_or("");
    return json::decode<Header>(header).value_or(Header()).kid;
}

std::string unverifiedPayload(std::string_view token)
{
    const std::vector<std::string> parts = split(token, ".");
    return parts.size() < 2 ? "" : fromBase64Url(parts[1]).value_or("");
}

} // namespace mayfly::jws
