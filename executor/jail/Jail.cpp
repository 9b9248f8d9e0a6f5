#include "jail/Jail.h"

#include "base/Json.h"
#include "base/MemoryFile.h"
#include "base/ProcFs.h"
#include "jail/JailCommand.h"

#include <csignal>

namespace mayfly {
namespace {

constexpr int64_t diagnosticsBytes = 4 * kib;
constexpr size_t largestReply = 4 * mib;

std::string lastWords(int diagnostics)
{
    const std::string padded = readAt(diagnostics, 0, diagnosticsBytes).value_or("");
    return join(split(padded.substr(0, padded.find('\0')), "\n"), "; ");
}

Result<ProcessHandle> findKeeper(int info, const Child& launcher)
{
    std::string report;
    for (const Deadline deadline = Lease::term; !contains(report, '}');) {
        if (!waitUntilReadable(info, deadline))
            return fail("bubblewrap did not answer in time");
        const std::string more = TRY(readSome(info, kib));
        if (more.empty())
            return fail("bubblewrap ended");
        report += more;
    }
    const auto member = TRY(json::Reader::parse(report)).find("child-pid");
    const auto pid = static_cast<pid_t>(member ? TRY(member->integer()) : 0);
    ProcessHandle keeper = TRY(ProcessHandle::open(pid));
    if (TRY(procfs::stat(pid)).parent != launcher.handle().pid())
        return fail("it ended at once");
    return keeper;
}

} // namespace

Result<std::unique_ptr<Jail>> Jail::start(const JailPlan& plan)
{
    Fd diagnostics = TRY(makeMemoryFile(plan.id + "-diagnostics", diagnosticsBytes));
    TRY(sealSize(diagnostics.get()));
    SocketPair lease = TRY(makeSocketPair());
    SocketPair control = TRY(makeSocketPair());
    Pipe info = TRY(makePipe());

    const JailEnds ends{diagnostics.get(), lease.theirs.get(), control.theirs.get(), info.readEnd.get(),
                        info.writeEnd.get()};
    Child launcher = TRY(Child::start(TRY(JailCommand::make(plan, ends)).command));
    info.writeEnd.close();

    auto keeper = findKeeper(info.readEnd.get(), launcher);
    if (!keeper) {
        const std::string words = lastWords(diagnostics.get());
        return fail("cannot make a jail: {}", words.empty() ? keeper.error().message : words)
            .withCure("`mayfly doctor` names the cure.");
    }
    return std::make_unique<Jail>(std::move(launcher), std::move(*keeper), std::move(lease.ours),
                                  std::move(control.ours), std::move(diagnostics));
}

Jail::Jail(Child launcher, ProcessHandle keeper, Fd lease, Fd control, Fd diagnostics)
    : m_launcher(std::move(launcher))
    , m_keeper(std::move(keeper))
    , m_lease(std::move(lease), m_keeper)
    , m_control(std::move(control), largestReply)
    , m_diagnostics(std::move(diagnostics))
{
}

Jail::~Jail()
{
    // The kernel ends every process in a PID namespace before its PID 1 counts as ended.
    m_keeper.signal(SIGKILL);
    if (m_keeper.waitUntilEnded(5s))
        std::ignore = m_launcher.wait(200ms); // lets it reap the keeper
}

void Jail::setAsleep(bool asleep) const
{
    m_keeper.signal(asleep ? SIGTSTP : SIGCONT);
}

Error Jail::explain(Error error) const
{
    if (m_lease.lapsed())
        error.message += " (the jail stopped answering, so its lease lapsed)";
    else if (const std::string words = lastWords(m_diagnostics.get()); !words.empty())
        error.message += " (" + words + ")";
    return error;
}

} // namespace mayfly
