#include "api/EngineSocket.h"
#include "base/Helpers.h"
#include "engine/Server.h"

#include <malloc.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

using namespace mayfly;

namespace {

Result<Fd> prepareProcess()
{
    umask(077);
    // Left to itself, glibc gives each of many short-lived threads a heap, and keeps megabytes spare in each.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TRIM_THRESHOLD, mib);
    mallopt(M_MMAP_THRESHOLD, mib);
    TRY(checked(setsid(), "start a session"));
    TRY(checked(chdir("/"), "leave the working folder"));
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::min<rlim_t>(files.rlim_max, 16384);
    setrlimit(RLIMIT_NOFILE, &files);

    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTERM);
    sigaddset(&stop, SIGINT);
    sigprocmask(SIG_BLOCK, &stop, nullptr);
    return ownFd(signalfd(-1, &stop, SFD_CLOEXEC), "watch for signals");
}

void startLogging(const Home& home)
{
    try {
        spdlog::set_default_logger(
            spdlog::rotating_logger_mt("engine", home.engine() / "engine.log", mib, 1));
        spdlog::flush_on(spdlog::level::info);
    } catch (const spdlog::spdlog_ex&) {
        spdlog::set_level(spdlog::level::off); // the log is for diagnosis, and is not evidence
    }
}

/// Closes `started` once clients can connect.
Status runEngine(Fd& started)
{
    const Home home = TRY(Home::fromEnvironment());
    const Fd stopSignals = TRY(prepareProcess());
    TRY(makeFolders(home.engine()));
    const Fd lock = TRY(lockFile(engine_socket::lockIn(home), 0ms));
    if (!lock)
        return {}; // this home has its engine
    startLogging(home);
    TRY(helpers::keep());
    const std::unique_ptr<Engine> engine = TRY(Engine::open(home));
    Server server(*engine, TRY(engine_socket::listen(home)), home);

    const Fd null = TRY(openFile("/dev/null", O_RDWR));
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        dup2(null.get(), stream);
    started.close();
    spdlog::info("started: version {}, pid {}", MAYFLY_VERSION, getpid());
    server.serve(stopSignals.get());
    spdlog::info("stopped");
    return {};
}

/// The engine goes on in a child. This process returns once it is listening, or with the reason why not.
Status startInBackground()
{
    Pipe report = TRY(makePipe());
    const pid_t child = fork();
    TRY(checked(child, "start the engine"));
    if (child == 0) {
        report.readEnd.close();
        if (const Status ran = runEngine(report.writeEnd); !ran)
            std::ignore = writeAll(report.writeEnd.get(), ran.error().text());
        return {};
    }
    report.writeEnd.close();
    const std::string problem = TRY(readSome(report.readEnd.get(), 4 * kib));
    return problem.empty() ? Status() : fail("{}", problem);
}

} // namespace

int main()
{
    const Status started = startInBackground();
    if (!started)
        std::ignore = writeAll(STDERR_FILENO, started.error().text() + "\n");
    return started ? 0 : 1;
}
