#include "cli/Commands.h"
#include "cli/Interrupt.h"
#include "cli/Output.h"
#include "cli/Unlock.h"
#include "setup/Setup.h"

namespace mayfly::cli {

void addInit(Command parent)
{
    const Command command =
        parent.subcommand("init", "Make keys, the default image and the starter policies; safe to repeat");
    auto& options = command.make<SetupOptions>();
    command.option("--mirror URL", options.mirror, "The Debian mirror to build the image from");
    command.does([&](const EngineClient& engine) -> Result<int> {
        const Event interrupted;
        const InterruptHandler interrupts([&] { interrupted.raise(); });
        options.cancelFd = interrupted.fd();
        options.unlock = unlockWhenNeeded(engine.home());
        const auto readiness = setUp(engine.home(), options, [](std::string_view step) { say(step); });
        if (interrupted.raised()) {
            say("Interrupted. Run `mayfly init` again to finish.");
            return exit_status::cancelled;
        }
        const bool onKvm = TRY(readiness).accelerator == Accelerator::Kvm;
        say(onKvm ? "Ready. VMs run on KVM."
                  : "Ready. VMs run under software emulation; `mayfly doctor` says why.");
        return 0;
    });
}

} // namespace mayfly::cli
