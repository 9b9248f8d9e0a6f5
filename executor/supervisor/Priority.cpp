#include "supervisor/Priority.h"

#include "base/ProcFs.h"
#include "base/Text.h"

#include <sys/resource.h>

#include <thread>

namespace mayfly {

void giveWayToTheDesktop()
{
    std::thread([niceness = std::to_string(getpriority(PRIO_PROCESS, 0))] {
        // QEMU has yet to start, and the kernel takes only ten such changes a second, from all users
        // together.
        for (const Deadline settled = 10s; !settled.passed(); std::this_thread::sleep_for(50ms)) {
            for (const pid_t process : procfs::processes().value_or(std::vector<pid_t>())) {
                const Path session = procfs::pathOf(process, "autogroup");
                if (const auto now = readFile(session); now && !now->ends_with(" " + niceness + "\n"))
                    std::ignore = writeFile(session, niceness);
            }
        }
    }).detach();
}

} // namespace mayfly
