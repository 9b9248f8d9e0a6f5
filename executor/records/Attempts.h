#pragma once

#include "records/Trace.h"
#include "records/Traffic.h"

/// What a record says of an attempt at the network only in words. They are stored, so they cannot change.
namespace mayfly {

/// The detail of a connection to one of the VM's own ports.
constexpr const char* detailOfOwnPort = "within the VM";
/// The reason for which a datagram is denied.
constexpr const char* reasonOfUdp = "it used UDP, which no policy carries";

inline bool dialsOwnPort(const TraceEvent& event)
{
    return event.act == Act::Connect && event.detail == detailOfOwnPort;
}

inline bool usedUdp(const Contact& contact)
{
    return contact.reason == reasonOfUdp;
}

} // namespace mayfly
