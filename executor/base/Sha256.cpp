#include "base/Sha256.h"

#include "base/Text.h"

// The EVP interface would pull every OpenSSL provider into the static guest init.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

namespace mayfly {

Sha256::Sha256()
    : m_state(std::make_unique<SHA256_CTX>())
{
    SHA256_Init(m_state.get());
}

Sha256::~Sha256() = default;

Sha256& Sha256::add(std::string_view bytes)
{
    SHA256_Update(m_state.get(), bytes.data(), bytes.size());
    return *this;
}

std::string Sha256::raw()
{
    std::string digest(SHA256_DIGEST_LENGTH, '\0');
    SHA256_Final(reinterpret_cast<unsigned char*>(digest.data()), m_state.get());
    return digest;
}

std::string Sha256::hex()
{
    return toHex(raw());
}

std::string sha256Hex(std::string_view bytes)
{
    return Sha256().add(bytes).hex();
}

Result<std::string> sha256Hex(const FileRange& range)
{
    Sha256 hash;
    TRY(range.forEachChunk([&](std::string_view chunk) {
        hash.add(chunk);
        return Status();
    }));
    return hash.hex();
}

bool isSha256Hex(std::string_view text)
{
    return text.size() == 64 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

} // namespace mayfly
