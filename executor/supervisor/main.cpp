#include "jail/Inside.h"
#include "supervisor/GuestRelay.h"
#include "supervisor/Hypervisor.h"
#include "supervisor/Priority.h"

using namespace mayfly;

namespace {

Status serve(wire::Channel& engine)
{
    giveWayToTheDesktop();
    TRY(startGuestRelay());
    Hypervisor hypervisor;
    for (;;) {
        const auto request = TRY(engine.receive<supervisor::Request>(Deadline::never()));
        if (const auto* start = std::get_if<supervisor::StartDomain>(&request))
            engine.post(wire::toAnswer(hypervisor.start(*start)));
        else
            engine.post(wire::toAnswer(hypervisor.saveDevices()));
    }
}

} // namespace

int main()
{
    return inside::runUnderKeeper(serve);
}
