#pragma once

#include "base/Json.h"
#include "trust/KeyRing.h"

/// Compact JWS. Each kind of document has a `jwsType` of its own, so that one never passes as another.
namespace mayfly::jws {

std::string signPayload(std::string_view payload, std::string_view type, const PrivateKey& key);

/// The payload, if one of `trusted` signed it as this type. It is canonical JSON.
Result<std::string> verifyPayload(std::string_view token, std::string_view type, const KeyRing& trusted);

/// The id of the key that the token names, which is only a claim until it is verified. Empty if it names
/// none.
std::string signerOf(std::string_view token);

/// What the token says, for showing a damaged one. Empty if that cannot be read.
std::string unverifiedPayload(std::string_view token);

template <class Document>
std::string sign(const Document& document, const PrivateKey& key)
{
    return signPayload(json::encode(document), Document::jwsType, key);
}

template <class Document>
Result<Document> verify(std::string_view token, const KeyRing& trusted)
{
    return json::decode<Document>(TRY(verifyPayload(token, Document::jwsType, trusted)));
}

} // namespace mayfly::jws
