#include "guest/TraceDecoding.h"

#include "base/Files.h"

#include <seccomp.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <cstring>
#include <memory>

namespace mayfly::guest {
namespace {

constexpr std::string_view ellipsis = "…";

std::string pathFromNames(std::string_view names)
{
    std::string path;
    path.reserve(names.size());
    while (!names.empty()) {
        names.remove_suffix(1);
        const std::string_view name = names.substr(names.rfind('\0') + 1);
        path += '/';
        path += name.empty() ? ellipsis : name;
        names.remove_suffix(name.size());
    }
    return path.empty() ? "/" : path;
}

std::vector<std::string> wordsOf(std::string_view commandLine, size_t wholeLength)
{
    std::vector<std::string> words;
    for (size_t start = 0; start < commandLine.size(); start += words.back().size() + 1)
        words.emplace_back(commandLine.substr(start, commandLine.find('\0', start) - start));
    if (commandLine.size() < wholeLength)
        words.emplace_back(ellipsis);
    return words;
}

std::string operationOf(const TraceRecord& refusal)
{
    const auto call = static_cast<int>(refusal.number);
    if (call == SYS_open || call == SYS_openat || call == SYS_creat)
        return call == SYS_creat || refusal.wasToWrite != 0 ? "write" : "read";
    const std::unique_ptr<char, decltype(&free)> name(
        seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, call), free);
    return name ? name.get() : fmt::format("system call {}", call);
}

} // namespace

TraceEvent eventOf(const TraceRecord& record, std::string_view text)
{
    std::string path = pathFromNames(text.substr(0, record.pathBytes));
    const std::string_view rest = text.substr(record.pathBytes);
    const auto onPath = [&](Act act, std::string detail = "") {
        return TraceEvent{0, record.process, act, std::move(path), std::move(detail)};
    };
    switch (static_cast<TraceKind>(record.kind)) {
    case Forked:
        return {.process = record.process, .act = Act::Fork, .parent = record.number};
    case Executed:
        return {.process = record.process,
                .act = Act::Execute,
                .subject = path,
                .command = wordsOf(rest, record.number)};
    case Ended:
        return {.process = record.process,
                .act = Act::Exit,
                .detail = WIFEXITED(record.number) ? fmt::format("status {}", WEXITSTATUS(record.number))
                                                   : fmt::format("signal {}", WTERMSIG(record.number))};
    case CallRefused: {
        const std::string operation = operationOf(record);
        if (text.empty())
            path = operation;
        else if (!rest.empty())
            path = (Path(path) / rest).lexically_normal();
        return onPath(Act::Refused, operation + ": " + std::strerror(record.error));
    }
    case OpenedToRead:
        return onPath(Act::Read);
    case Listed:
        return onPath(Act::Read, "folder");
    case OpenedToWrite:
        return onPath(Act::Write);
    case Created:
        return onPath(Act::Write, "created");
    case Truncated:
        return onPath(Act::Write, "truncated");
    case MadeFolder:
        return onPath(Act::Write, "folder");
    case ChangedMode:
        return onPath(Act::Write, fmt::format("mode {:o}", record.number));
    case Moved:
        return onPath(Act::Write, "moved from " + pathFromNames(rest));
    case Linked:
        return onPath(Act::Write, "link to " + pathFromNames(rest));
    case LinkedSymbolically:
        return onPath(Act::Write, fmt::format("symbolic link to {}", rest));
    case Unlinked:
        return onPath(Act::Delete);
    case RemovedFolder:
        return onPath(Act::Delete, "folder");
    }
    return {};
}

TraceEvent departureOf(const TraceRecord& move, std::string_view text)
{
    return {0, move.process, Act::Delete, pathFromNames(text.substr(move.pathBytes)),
            "moved to " + pathFromNames(text.substr(0, move.pathBytes))};
}

} // namespace mayfly::guest
