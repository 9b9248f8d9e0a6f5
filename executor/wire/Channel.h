#pragma once

#include "base/Fd.h"
#include "wire/Codec.h"
#include "wire/Frames.h"

namespace mayfly::wire {

/// Messages over a socket or a serial port. It never blocks beyond a deadline, whatever the peer does.
/// An error that is a refusal means that the peer broke the protocol; any other, that it is gone or silent.
/// The process must ignore SIGPIPE.
class Channel {
public:
    Channel(Fd fd, size_t largestIncoming);

    /// Queues the message. It leaves as the peer takes it, during `flush` or `receive`.
    template <class Message>
    void post(const Message& message)
    {
        postFrames(frame(encode(message)));
    }

    template <class Message>
    Status send(const Message& message, Deadline deadline)
    {
        post(message);
        return flush(deadline);
    }

    /// Empty if the deadline came, or one of `interruptions` became readable, before a whole message.
    template <class Message>
    Result<std::optional<Message>> poll(Deadline deadline, std::initializer_list<int> interruptions = {})
    {
        const std::optional<std::string> body = TRY(nextBody(deadline, interruptions));
        if (!body)
            return std::nullopt;
        return TRY(decode<Message>(*body));
    }

    /// Like `poll`, but it is an error if no message comes.
    template <class Message>
    Result<Message> receive(Deadline deadline, std::initializer_list<int> interruptions = {})
    {
        std::optional<Message> message = TRY(poll<Message>(deadline, interruptions));
        if (!message)
            return fail("{}", deadline.passed() ? "no answer came in time" : "it was cancelled");
        return std::move(*message);
    }

    void postFrames(std::string_view frames) { m_outgoing += frames; }
    Status flush(Deadline deadline);
    [[nodiscard]] size_t unsentBytes() const { return m_outgoing.size(); }
    [[nodiscard]] bool holdsPartOfAMessage() const { return m_incoming.holdsPartOfAFrame(); }
    [[nodiscard]] int fd() const { return m_fd.get(); }

private:
    Result<std::optional<std::string>> nextBody(Deadline deadline, std::initializer_list<int> interruptions);
    Status readSome();
    Status writeSome();

    Fd m_fd;
    FrameSplitter m_incoming;
    std::string m_outgoing;
    std::string m_readBuffer;
};

/// A Result as it travels.
template <class T>
using Answer = std::variant<Error, std::conditional_t<std::is_void_v<T>, std::monostate, T>>;

template <class T>
Answer<T> toAnswer(Result<T> result)
{
    if (!result)
        return std::move(result.error());
    if constexpr (std::is_void_v<T>)
        return std::monostate();
    else
        return std::move(*result);
}

template <class T>
Result<T> fromAnswer(Answer<T> answer)
{
    if (auto* error = std::get_if<Error>(&answer))
        return Failure(std::move(*error));
    if constexpr (std::is_void_v<T>)
        return {};
    else
        return std::get<T>(std::move(answer));
}

} // namespace mayfly::wire
