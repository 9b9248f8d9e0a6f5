#include "trust/KeyRing.h"

#include <mutex>
#include <vector>

namespace mayfly {

struct KeyRing::Shared {
    std::mutex mutex;
    std::vector<PublicKey> keys;
};

KeyRing::KeyRing()
    : m_shared(std::make_shared<Shared>())
{
}

KeyRing::KeyRing(const PublicKey& only)
    : KeyRing()
{
    add(only);
}

void KeyRing::add(const PublicKey& key)
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->keys.push_back(key);
}

std::optional<PublicKey> KeyRing::find(const std::string& id) const
{
    const std::scoped_lock lock(m_shared->mutex);
    const auto found = std::ranges::find(m_shared->keys, id, &PublicKey::id);
    return found == m_shared->keys.end() ? std::nullopt : std::optional(*found);
}

PublicKey KeyRing::first() const
{
    const std::scoped_lock lock(m_shared->mutex);
    return m_shared->keys.at(0);
}

} // namespace mayfly
