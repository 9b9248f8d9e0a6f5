#include "imaging/Utility.h"

#include "base/MemoryFile.h"

#include <sys/prctl.h>

#include <csignal>

namespace mayfly {

Status runUtility(Command command, Fd output, int cancelFd)
{
    const Fd complaints = TRY(makeMemoryFile("complaints"));
    command.descriptors.resize(3, -1);
    command.descriptors[1] = output.get();
    command.descriptors[2] = complaints.get();
    command.prepare = [] { return prctl(PR_SET_PDEATHSIG, SIGKILL) == 0; };
    const Child child = TRY(Child::start(command));
    output.close();

    std::array<pollfd, 2> watched{{{child.handle().fd(), POLLIN}, {cancelFd, POLLIN}}};
    waitForAny(watched, Deadline::never());
    const std::optional<int> code = child.wait(0ms);
    if (!code)
        return fail("it was cancelled");
    if (*code == 0 || *code == 128 + SIGPIPE)
        return {};
    std::vector<std::string> lines = split(TRY(readFile(pathOfFd(complaints.get()))), "\n");
    std::erase_if(lines,
                  [](const std::string& line) { return line.starts_with("W: Download is performed"); });
    // apt warns first, and at length.
    std::stable_partition(lines.begin(), lines.end(),
                          [](const std::string& line) { return !line.starts_with("W: "); });
    return fail("{} failed: {}", command.program.filename().native(), joinFirst(lines, 2));
}

} // namespace mayfly
