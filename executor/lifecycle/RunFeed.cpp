#include "lifecycle/RunFeed.h"

#include "base/Text.h"
#include "wire/Codec.h"
#include "wire/Frames.h"

namespace mayfly {

void RunFeed::publish(const RunEvent& event)
{
    if (m_observer)
        m_observer(event);
    const std::string frame = wire::frame(wire::encode(event));
    const std::scoped_lock lock(m_mutex);
    if (m_complete)
        return;
    // A feed with a gap must not pass for a whole one, so it ends here, without a result.
    const bool written = writeAt(m_frames.get(), m_size, frame).has_value();
    m_size += written ? std::ssize(frame) : 0;
    m_complete = !written || std::holds_alternative<RunResult>(event) || std::holds_alternative<Error>(event);
    for (const auto& subscriber : m_subscribers)
        subscriber->raise();
}

Result<RunFeed::Portion> RunFeed::read(int64_t offset)
{
    const std::scoped_lock lock(m_mutex);
    return Portion{TRY(readAt(m_frames.get(), offset, std::min(m_size - offset, 128 * kib))), m_complete};
}

std::shared_ptr<const Event> RunFeed::subscribe()
{
    const std::scoped_lock lock(m_mutex);
    return m_subscribers.emplace_back(std::make_shared<Event>());
}

void Cancellation::request(std::string_view reason)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_reason)
        m_reason = reason;
    m_requested.raise();
}

std::optional<std::string> Cancellation::reason()
{
    const std::scoped_lock lock(m_mutex);
    return m_reason;
}

void WantedSize::set(TerminalSize size)
{
    const std::scoped_lock lock(m_mutex);
    m_size = size.clamped();
}

std::optional<TerminalSize> WantedSize::get()
{
    const std::scoped_lock lock(m_mutex);
    return m_size;
}

} // namespace mayfly
