#include "wire/Streams.h"

#include <sys/socket.h>

namespace mayfly::guest {

Status Streams::Stream::take(const StreamMessage& message)
{
    if (const auto* data = std::get_if<StreamData>(&message)) {
        if (peerEnded || std::ssize(unwritten) + written + std::ssize(data->bytes) > window)
            return refuse("it sent more on a connection than it may");
        unwritten += data->bytes;
    } else if (const auto* taken = std::get_if<StreamTaken>(&message)) {
        if (taken->bytes <= 0 || taken->bytes > inFlight)
            return refuse("it took bytes that were not sent");
        inFlight -= taken->bytes;
        return {};
    } else if (std::holds_alternative<StreamEnd>(message)) {
        peerEnded = true;
    } else {
        if (const linger reset{.l_onoff = 1}; !peerEnded)
            setsockopt(socket.get(), SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
        readEnded = peerGone = true;
    }
    write();
    return {};
}

void Streams::Stream::write()
{
    while (!unwritten.empty()) {
        const ssize_t count =
            send(socket.get(), unwritten.data(), unwritten.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (count < 0 && errno == EAGAIN)
            return;
        if (count < 0) {
            writeFailed = true;
            unwritten.clear();
            return;
        }
        unwritten.erase(0, count);
        written += count;
    }
    if (peerEnded)
        shutdown(socket.get(), SHUT_WR);
}

std::optional<StreamMessage> Streams::Stream::next(int64_t number, std::string& buffer)
{
    // The other end has half its window left until then, so a short exchange needs no such message.
    if (written >= window / 2 && !peerEnded)
        return StreamTaken{number, std::exchange(written, 0)};
    if (readEnded || !readable || inFlight == window)
        return std::nullopt;
    buffer.resize(largestData);
    const ssize_t count =
        recv(socket.get(), buffer.data(), std::min(largestData, window - inFlight), MSG_DONTWAIT);
    if (count > 0) {
        inFlight += count;
        return StreamData{number, buffer.substr(0, count)};
    }
    readable = false;
    if (count < 0 && errno == EAGAIN)
        return std::nullopt;
    readEnded = true;
    return StreamEnd{number};
}

Result<Streams> Streams::create()
{
    Streams streams;
    streams.m_poller = TRY(Poller::create());
    return streams;
}

int64_t Streams::open(Fd socket)
{
    const int64_t number = m_opened++;
    if (m_poller.watch(socket.get(), EPOLLIN | EPOLLOUT | EPOLLET, number))
        m_streams[number].socket = std::move(socket);
    else
        m_cut.push_back(number);
    return number;
}

void Streams::cut(int64_t stream)
{
    if (m_streams.erase(stream) > 0)
        m_cut.push_back(stream);
}

Status Streams::take(const StreamMessage& message)
{
    const int64_t number = std::visit([](const auto& each) { return each.stream; }, message);
    if (number < 0 || number >= m_opened)
        return refuse("it used a connection that was never opened");
    // If it is gone, the message crossed its ending.
    const auto found = m_streams.find(number);
    return found == m_streams.end() ? Status() : found->second.take(message);
}

void Streams::serveSockets()
{
    for (const epoll_event& event : m_poller.news()) {
        const auto found = m_streams.find(static_cast<int64_t>(event.data.u64));
        if (found == m_streams.end())
            continue;
        Stream& stream = found->second;
        stream.readable = true;
        stream.writeFailed |= (event.events & EPOLLHUP) != 0;
        stream.write();
    }
}

std::optional<StreamMessage> Streams::next()
{
    // What a closed socket had sent is read to its end before the other side is told to stop.
    std::erase_if(m_streams, [this](const auto& entry) {
        const Stream& stream = entry.second;
        const bool broken = stream.writeFailed && stream.readEnded;
        if (broken && !stream.peerEnded && !stream.peerGone)
            m_cut.push_back(entry.first);
        return broken || stream.isOver();
    });
    if (!m_cut.empty()) {
        const StreamBreak message{m_cut.back()};
        m_cut.pop_back();
        return message;
    }
    // In turn, so that one download does not starve the others.
    auto turn = m_streams.upper_bound(m_lastServed);
    for (size_t left = m_streams.size(); left > 0; --left, ++turn) {
        if (turn == m_streams.end())
            turn = m_streams.begin();
        if (auto message = turn->second.next(turn->first, m_buffer)) {
            m_lastServed = turn->first;
            return message;
        }
    }
    return std::nullopt;
}

void Streams::endWithoutPeer()
{
    serveSockets();
    for (auto& [number, stream] : m_streams) {
        stream.peerEnded = true;
        stream.write();
        stream.readEnded = false;
        stream.inFlight = 0;
        while (stream.next(number, m_buffer)) {
        }
    }
}

bool Streams::hasReadAll() const
{
    return std::ranges::all_of(m_streams, [](const auto& entry) { return entry.second.readEnded; });
}

} // namespace mayfly::guest
