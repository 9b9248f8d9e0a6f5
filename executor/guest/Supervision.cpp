#include "guest/Supervision.h"

#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace mayfly::guest {
namespace {

constexpr Milliseconds samplePeriod{150};

/// Init outranks the tool, so without a pause each of the tool's small writes would become a message.
constexpr Milliseconds gatheringPause{5};

class Supervision {
public:
    Supervision(wire::Channel& host, ToolProcess& tool, Surroundings& surroundings, Fd childSignals)
        : m_host(host)
        , m_tool(tool)
        , m_around(surroundings)
        , m_childSignals(std::move(childSignals))
    {
    }

    Result<Exited> run()
    {
        m_around.startClocks();
        TRY(m_tool.execute());
        while (!m_exitCode) {
            TRY(waitAndObey());
            feedInput();
            TRY(relayOutput());
            m_around.relayNetwork();
            TRY(keepTime());
            reap(WNOHANG);
        }
        TRY(m_around.sample());
        TRY(m_around.killAll());
        reap(0);
        TRY(m_around.closeNetwork());
        m_around.relayTrace();
        while (m_tool.outputs[0] || m_tool.outputs[1]) {
            TRY(m_host.flush(Deadline::never()));
            if (TRY(relayOutput()) == 0)
                break;
        }
        return m_around.finish(*m_exitCode);
    }

private:
    /// While the host is behind, the tool's writes block and control messages stay near the front.
    [[nodiscard]] bool hostHasRoom() const { return std::cmp_less(m_host.unsentBytes(), chunkBytes); }

    Status waitAndObey()
    {
        const bool listening = m_pause.passed();
        const auto when = [](bool wanted, int fd) { return wanted ? fd : -1; };
        std::array<pollfd, 6> watched{
            {{m_host.fd(), static_cast<short>(m_host.unsentBytes() > 0 ? POLLIN | POLLOUT : POLLIN)},
             {m_childSignals.get(), POLLIN},
             {when(!m_input.empty(), m_tool.input.get()), POLLOUT},
             {m_around.networkFd(), POLLIN},
             {when(listening && hostHasRoom(), m_tool.outputs[0].get()), POLLIN},
             {when(listening && hostHasRoom(), m_tool.outputs[1].get()), POLLIN}}};
        // A message may have arrived together with the previous one.
        waitForAny(watched, std::exchange(m_justStarted, false)
                                ? 0ms
                                : std::min({m_nextSample, m_killAt, listening ? m_nextSample : m_pause}));
        if (watched[3].revents != 0)
            m_around.serveNetwork();
        while (const auto message = TRY(m_host.poll<ToGuest>(0ms)))
            TRY(obey(*message));
        return {};
    }

    Status obey(const ToGuest& message)
    {
        if (const auto* input = std::get_if<Input>(&message)) {
            m_input += input->bytes;
        } else if (std::holds_alternative<InputEnd>(message)) {
            m_inputEnded = true;
        } else if (const auto* stop = std::get_if<Stop>(&message)) {
            kill(-1, SIGTERM);
            m_killAt = Seconds(stop->graceSeconds);
        } else if (const auto* news = std::get_if<StreamMessage>(&message)) {
            return m_around.take(*news);
        } else if (const auto* size = std::get_if<Resize>(&message); size && m_tool.terminal) {
            return m_tool.terminal->resize(*size);
        }
        return {};
    }

    void feedInput()
    {
        const ssize_t taken = m_input.empty() ? 0 : write(m_tool.input.get(), m_input.data(), m_input.size());
        if (taken > 0) {
            m_input.erase(0, taken);
            m_host.post(FromGuest(InputTaken{taken}));
        }
        if ((taken < 0 && errno == EPIPE) || (m_inputEnded && m_input.empty()))
            m_tool.input.close();
    }

    /// Gives the number of bytes relayed.
    Result<int64_t> relayOutput()
    {
        int64_t relayed = 0;
        if (!hostHasRoom())
            return relayed;
        for (Fd& output : m_tool.outputs) {
            const ssize_t count = output ? read(output.get(), m_buffer.data(), m_buffer.size()) : -1;
            if (count == 0)
                output.close();
            if (count <= 0)
                continue;
            m_around.relayTrace(); // what led up to this output goes before it
            m_host.post(FromGuest(Output{&output == &m_tool.outputs[1], m_buffer.substr(0, count)}));
            relayed += count;
        }
        // A terminal gives 4 KiB at most to one read.
        if (relayed > 0 && relayed < (m_tool.terminal ? 2 * kib : chunkBytes / 2))
            m_pause = gatheringPause;
        return relayed;
    }

    Status keepTime()
    {
        if (m_killAt.passed()) {
            m_killAt = Deadline::never();
            TRY(m_around.killAll());
        }
        if (m_nextSample.passed()) {
            m_nextSample = samplePeriod;
            if (hostHasRoom())
                m_around.relayTrace();
            m_host.post(FromGuest(TRY(m_around.sample())));
            if (m_tool.terminal && !m_tool.input)
                m_tool.terminal->signalEndOfInput();
        }
        return {};
    }

    /// Every orphan is init's child, so once there is no child left, nothing of the tool lives.
    void reap(int options)
    {
        std::ignore = readSome(m_childSignals.get(), sizeof(signalfd_siginfo));
        int status = 0;
        for (pid_t child = 0; (child = waitpid(-1, &status, options)) > 0;) {
            if (child == m_tool.pid() && !m_exitCode)
                m_exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        }
    }

    wire::Channel& m_host;
    ToolProcess& m_tool;
    Surroundings& m_around;
    Fd m_childSignals;
    std::string m_buffer = std::string(chunkBytes, '\0');
    std::string m_input;
    bool m_inputEnded = false;
    bool m_justStarted = true;
    Deadline m_pause = 0ms;
    Deadline m_nextSample = samplePeriod;
    Deadline m_killAt = Deadline::never();
    std::optional<int> m_exitCode;
};

} // namespace

Result<Exited> supervise(wire::Channel& host, ToolProcess& tool, Surroundings& surroundings)
{
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    sigprocmask(SIG_BLOCK, &children, nullptr);
    Fd signals = TRY(ownFd(signalfd(-1, &children, SFD_CLOEXEC | SFD_NONBLOCK), "watch for children"));
    return Supervision(host, tool, surroundings, std::move(signals)).run();
}

} // namespace mayfly::guest
