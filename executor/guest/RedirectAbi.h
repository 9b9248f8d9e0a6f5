#pragma once

// What Redirect.bpf.c and init share. It is C as well as C++.

#include <linux/types.h>

enum {
    /// 127.0.0.53
    ResolverAddress = 0x7f000035,
    /// A connection is turned to this port of 127.128.0.0/9, where the rest of the address is its ticket. The
    /// tool cannot bind a port so low.
    DoorPort = 1021,
    DoorNetwork = 0x7f800000,
    TicketMask = 0x007fffff,
};

/// In network order. An IPv4 address is mapped into IPv6.
struct Endpoint {
    __u32 address[4]; // NOLINT(*-avoid-c-arrays)
    __u32 port;
};

enum DialKind { DialTurned, DialFailed, DialDatagram, DialUnanswered, DialOwnServer };

struct Dial {
    struct Endpoint to;
    __u32 pid;
    enum DialKind kind;
    __u32 ticket;
};

struct RedirectState {
    __u32 turnAll;
    __u32 turnNone;
    __u32 lastTicket;
    /// Attempts that the ring had no room for. They failed.
    __u32 lost;
};
