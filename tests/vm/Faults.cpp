// Preloaded into the real engine, so that a test can meet it at an exact moment and the product needs no
// hook.
//   FAULT=<STATE>          the engine freezes, once, just after it has committed that state
//   FAULT=corrupt-payload  a byte changes on its way to the VM's payload drive
//   FAULT=sleep-an-hour    the wall clock is an hour ahead once the home has a file named slept

#include <dlfcn.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <string>

namespace {

template <class Function>
Function* original(Function*, const char* name)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

const std::string fault = std::getenv("FAULT");
std::atomic<bool> spent = false;
thread_local bool freezeAtCommit = false;

} // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-inconsistent-declaration-parameter-name): the names
// are not ours
extern "C" int sqlite3_bind_text(void* statement, int index, const char* text, int length,
                                 void (*release)(void*))
{
    if (std::string_view(text).find(R"("state":")" + fault + R"("},"kind":"run.state")") !=
        std::string_view::npos)
        freezeAtCommit = !spent.exchange(true);
    return original(sqlite3_bind_text, __func__)(statement, index, text, length, release);
}

extern "C" int sqlite3_exec(void* db, const char* sql, void* callback, void* argument, char** error)
{
    const int status = original(sqlite3_exec, __func__)(db, sql, callback, argument, error);
    if (freezeAtCommit && sql == std::string_view("COMMIT")) {
        freezeAtCommit = false;
        std::ignore = std::raise(SIGSTOP);
    }
    return status;
}

extern "C" int clock_gettime(clockid_t clock, timespec* time)
{
    static const auto realClock = original(clock_gettime, "clock_gettime");
    const int status = realClock(clock, time);
    if (clock == CLOCK_REALTIME && fault == "sleep-an-hour" &&
        access((std::getenv("MAYFLY_HOME") + std::string("/slept")).c_str(), F_OK) == 0)
        time->tv_sec += 3600;
    return status;
}

extern "C" ssize_t write(int fd, const void* bytes, size_t count)
{
    static const auto realWrite = original(write, "write");
    std::error_code ignored;
    if (fault != "corrupt-payload" || count < 4096 ||
        !std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(fd), ignored)
             .native()
             .ends_with("-payload (deleted)"))
        return realWrite(fd, bytes, count);
    std::string changed(static_cast<const char*>(bytes), count);
    changed.back() ^= 1;
    return realWrite(fd, changed.data(), count);
}
// NOLINTEND(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
