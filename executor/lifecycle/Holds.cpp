#include "lifecycle/Holds.h"

namespace mayfly {

Holds::Hold Holds::tryHold(const std::string& id)
{
    if (const std::scoped_lock lock(m_mutex); !m_ids.insert(id).second)
        return nullptr;
    return {this, [id](Holds* holds) {
                const std::scoped_lock lock(holds->m_mutex);
                holds->m_ids.erase(id);
            }};
}

} // namespace mayfly
