#pragma once

#include <memory>
#include <mutex>
#include <set>
#include <string>

namespace mayfly {

/// The ids that some thread of this engine is looking after. What the store lists and nobody holds is an
/// orphan.
class Holds {
public:
    /// Lets go when its last copy does.
    using Hold = std::shared_ptr<void>;

    /// Null if the id is held already.
    Hold tryHold(const std::string& id);

private:
    std::mutex m_mutex;
    std::set<std::string> m_ids;
};

} // namespace mayfly
