#pragma once

#include "gateway/GatewayProtocol.h"
#include "jail/Jail.h"
#include "records/Footprint.h"

namespace mayfly {

/// The jail that speaks TLS and HTTP with one run's tool. It has no network but the sockets that it is
/// handed, and all that it says is hostile. It ends with this object, and so do its leases. Any thread may
/// use it.
class Gateway {
public:
    struct Plan {
        /// The run's sandbox, whose ledger entry and proof cover the gateway too.
        const Footprint& footprint;
        const std::vector<gateway::Loan>& loans;
        /// Otherwise it is only a sinkhole.
        bool reachesServers = false;

        /// What `start` puts on the host.
        [[nodiscard]] std::vector<Resource> resources() const;
    };

    static Result<std::unique_ptr<Gateway>> start(const Plan& plan, int cancelFd);

    Gateway(std::unique_ptr<Jail> jail, Fd stream, std::string certificate);

    /// Of the run's own authority, as PEM, for the tool to trust. Its key never leaves the jail.
    [[nodiscard]] const std::string& certificate() const { return m_certificate; }

    /// Hands over a connection. `server` is connected already, or is empty for the sinkhole. Both become
    /// non-blocking.
    Status serve(const gateway::Route& route, Fd tool, Fd server) const;

    /// Readable while a report waits. Nothing passes while reports are left unread.
    [[nodiscard]] int fd() const { return m_stream.get(); }
    /// Empty if none waits. After an error the gateway is of no more use. The contact's number is only the
    /// gateway's word.
    Result<std::optional<gateway::Report>> nextReport() const;

private:
    std::unique_ptr<Jail> m_jail;
    Fd m_stream;
    std::string m_certificate;
};

/// Puts into a contact what a report says of its TLS, its requests and its end, bounded and printable. False
/// if that changes nothing.
bool note(Contact& contact, const gateway::Report& report);

} // namespace mayfly
