#pragma once

#include "gateway/GatewayProtocol.h"
#include "transport/Head.h"

/// One address often serves many sites, so a connection to a listed host must also speak only of that host.
namespace mayfly::gateway {

/// Refuses a request that names another site than the route's, or that would turn the connection into
/// something other than HTTP. Any other is left naming its site just once, in Host.
Status confineToSite(Head& request, const Route& route);

} // namespace mayfly::gateway
