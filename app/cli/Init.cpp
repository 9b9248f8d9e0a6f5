#include "cli/Commands.h"
#include "cli/ImageWork.h"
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
    auto& image = command.make<std::optional<std::string>>();
    mirrorOptions(command, options.mirrors);
    command.option("--image FILE", image,
                   "An exported image, to use instead of building one; needs no network");
    command.option("--trust FINGERPRINT", options.signerFingerprint,
                   "Trust the key that signed it, for policies too, if it has this fingerprint");
    command.does([&](const EngineClient& engine) -> Result<int> {
        if (!image && !options.signerFingerprint.empty())
            return refuse("--trust names the signer of an --image, and none is given");
        options.exportedImage = image;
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
