#include "fuzz/Invariants.h"

#include "base/Text.h"
#include "trust/Base64.h"
#include "trust/Jws.h"

namespace mayfly::fuzz {
namespace {

constexpr std::string_view type = "t";
constexpr std::string_view genuinePayload = R"({"n":1})";

/// Always the same, so that a finding can be replayed: PKCS#8 around a seed of 32 zero bytes.
const PrivateKey& key()
{
    static const PrivateKey fixed = [] {
        const std::string der = fromBase64("MC4CAQAwBQYDK2VwBCIEIA==").value_or("") + std::string(32, '\0');
        return PrivateKey::fromPem(
                   fmt::format("-----BEGIN {0}-----\n{1}\n-----END {0}-----\n", "PRIVATE KEY", toBase64(der)))
            .value();
    }();
    return fixed;
}

Result<std::string> verify(std::string_view token)
{
    return jws::verifyPayload(token, type, key().publicKey());
}

Status checkForgeries(std::string_view input)
{
    static const std::string genuine = jws::signPayload(genuinePayload, type, key());
    std::string altered = genuine;
    if (!input.empty())
        altered.replace(static_cast<unsigned char>(input[0]) % altered.size(), input.size() - 1,
                        input.substr(1));

    for (const std::string_view token : {input, std::string_view(altered)}) {
        if (verify(token).has_value() != (token == genuine))
            return fail("the verdict on the token {} is wrong", printable(token));
    }
    return {};
}

Status checkSignedHeader(std::string_view input)
{
    // A fuzzer cannot guess the key's id, so @ stands for it.
    const std::string id = key().publicKey().id();
    std::string header(input);
    if (const size_t at = header.find('@'); at != std::string::npos)
        header.replace(at, 1, id);
    const std::string signedText = toBase64Url(header) + "." + toBase64Url(genuinePayload);
    const bool accepted = verify(signedText + "." + toBase64Url(key().sign(signedText))).has_value();

    const auto parsed = json::Reader::parse(header);
    const auto isExactly = [&](std::string_view alg) {
        return parsed &&
               parsed->canonical() == fmt::format(R"({{"alg":"{}","kid":"{}","typ":"{}"}})", alg, id, type);
    };
    if (accepted != (isExactly("EdDSA") || isExactly("Ed25519")))
        return fail("the verdict on the header {} is wrong", printable(header));
    return {};
}

Status checkSignedPayload(std::string_view input)
{
    const auto payload = verify(jws::signPayload(input, type, key()));
    if (payload &&
        (*payload != input || !isUtf8(input) || input.find_first_of("\n\t\r") != std::string::npos))
        return fail("the payload is not the canonical JSON that was signed");

    const auto parsed = json::Reader::parse(input);
    if (!payload && parsed && !verify(jws::signPayload(parsed->canonical(), type, key())))
        return fail("a document's canonical form is refused");
    return {};
}

} // namespace

Status jwsInvariants(std::string_view input)
{
    TRY(checkForgeries(input));
    TRY(checkSignedHeader(input));
    return checkSignedPayload(input);
}

} // namespace mayfly::fuzz
