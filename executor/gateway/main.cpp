#include "gateway/Conversation.h"
#include "gateway/Restraint.h"
#include "jail/Inside.h"
#include "wire/Packets.h"

#include <sys/resource.h>
#include <unistd.h>

#include <thread>

using namespace mayfly;
using namespace mayfly::gateway;

namespace {

Status limitMemory()
{
    // Stacks count as data, and there are up to two threads for each connection.
    pthread_attr_t threads{};
    pthread_attr_init(&threads);
    pthread_attr_setstacksize(&threads, 256 * kib);
    pthread_setattr_default_np(&threads);
    const rlimit data{2 * gib, 2 * gib};
    return checked(setrlimit(RLIMIT_DATA, &data), "limit the gateway's memory");
}

Status takeConnection(const std::shared_ptr<Equipment>& equipment)
{
    packets::Packet packet = TRY(packets::receive(inside::streamFd, 2));
    packet.descriptors.resize(2);
    const auto route = TRY(wire::decode<Route>(packet.bytes));
    std::thread([equipment, route, sockets = std::move(packet.descriptors)]() mutable {
        converse(*equipment, route, std::move(sockets[0]), std::move(sockets[1]), [&](News news) {
            return packets::send(inside::streamFd, wire::encode(Report{route.contact, std::move(news)}), {},
                                 Deadline::never());
        });
    }).detach();
    return {};
}

Status serve(wire::Channel& control)
{
    TRY(limitMemory());
    auto start = TRY(control.receive<Start>(Deadline::never()));
    for (Loan& loan : start.loans)
        loan.value = TRY(readFile(inside::attachment(loan.lease.id)));
    const std::shared_ptr<Equipment> equipment(
        new Equipment{Vault(std::move(start.loans)), ServerTrust(inside::attachment(trustStore))});
    TRY(control.send(wire::Answer<Start::Reply>(equipment->issuer.certificatePem()), 1min));
    for (;;)
        TRY(takeConnection(equipment));
}

} // namespace

int main()
{
    // Before the keeper splits off, or a taken gateway could have it dial.
    const Status restrained = forbidDialling();
    // Not by returning, which would take OpenSSL apart under the connections' threads.
    _exit(inside::runUnderKeeper(
        [&](wire::Channel& control) { return restrained ? serve(control) : restrained; }));
}
