// Turns the tool's connections to init, and reports every attempt. It forbids nothing by itself: what it
// leaves alone fails because the guest has no route.

#include "RedirectAbi.h"

#include <linux/bpf.h>
#include <linux/in.h>

#include <bpf/bpf_endian.h>
#include <bpf/bpf_helpers.h>

enum { drop, proceed };
enum { streamSocket = 1, namePort = 53 };

char terms[] SEC("license") = "GPL";

struct RedirectState state;

struct {
    __uint(type, BPF_MAP_TYPE_RINGBUF);
    __uint(max_entries, 256 * 1024);
} dials SEC(".maps");

struct {
    __uint(type, BPF_MAP_TYPE_HASH);
    __uint(max_entries, 1024);
    __type(key, struct Endpoint);
    __type(value, __u8);
} listed SEC(".maps");

/// Where each socket believes that it leads.
struct {
    __uint(type, BPF_MAP_TYPE_SK_STORAGE);
    __uint(map_flags, BPF_F_NO_PREALLOC);
    __type(key, int);
    __type(value, struct Dial);
} beliefs SEC(".maps");

/// The pid behind each port that a question for the resolver came from.
struct {
    __uint(type, BPF_MAP_TYPE_LRU_HASH);
    __uint(max_entries, 1024);
    __type(key, __u32);
    __type(value, __u32);
} askers SEC(".maps");

static __always_inline struct Dial dialOf4(const struct bpf_sock_addr* call)
{
    return (struct Dial){{{0, 0, bpf_htonl(0xffff), call->user_ip4}, call->user_port}, 0, DialFailed, 0};
}

static __always_inline struct Dial dialOf6(const struct bpf_sock_addr* call)
{
    return (struct Dial){
        {{call->user_ip6[0], call->user_ip6[1], call->user_ip6[2], call->user_ip6[3]}, call->user_port},
        0,
        DialFailed,
        0};
}

static __always_inline int isIpv4(const struct Endpoint* to)
{
    return (to->address[0] | to->address[1]) == 0 && to->address[2] == bpf_htonl(0xffff);
}

/// The kernel takes the unspecified address to mean loopback.
static __always_inline int isLoopback(const struct Endpoint* to)
{
    const __u32 last = bpf_ntohl(to->address[3]);
    return isIpv4(to) ? last >> 24 == IN_LOOPBACKNET || last == INADDR_ANY
                      : (to->address[0] | to->address[1] | to->address[2]) == 0 && last <= 1;
}

static __always_inline int isDoor(__u32 address, __u32 port)
{
    return port == bpf_htons(DoorPort) && (bpf_ntohl(address) & ~TicketMask) == DoorNetwork;
}

static __always_inline int hasListener(struct bpf_sock_addr* call, const struct Endpoint* to)
{
    struct bpf_sock_tuple tuple = {};
    struct bpf_sock* listener = 0;
    if (isIpv4(to)) {
        tuple.ipv4.daddr = to->address[3] ? to->address[3] : bpf_htonl(INADDR_LOOPBACK);
        tuple.ipv4.dport = to->port;
        listener = bpf_sk_lookup_tcp(call, &tuple, sizeof tuple.ipv4, BPF_F_CURRENT_NETNS, 0);
    } else {
        tuple.ipv6.daddr[3] = bpf_htonl(1);
        tuple.ipv6.dport = to->port;
        listener = bpf_sk_lookup_tcp(call, &tuple, sizeof tuple.ipv6, BPF_F_CURRENT_NETNS, 0);
    }
    if (!listener)
        return 0;
    bpf_sk_release(listener);
    return 1;
}

static __always_inline int report(struct Dial* dial)
{
    if (bpf_ringbuf_output(&dials, dial, sizeof *dial, 0) == 0)
        return 1;
    __sync_fetch_and_add(&state.lost, dial->kind != DialOwnServer);
    return 0;
}

static __always_inline int remember(struct bpf_sock_addr* call, struct Dial* dial)
{
    dial->pid = bpf_get_current_pid_tgid() >> 32;
    struct Dial* belief = bpf_sk_storage_get(&beliefs, call->sk, 0, BPF_SK_STORAGE_GET_F_CREATE);
    if (belief)
        *belief = *dial;
    return belief != 0;
}

/// Gives the address of the door to turn the socket to, or 0.
static __always_inline __u32 steer(struct bpf_sock_addr* call, struct Dial* dial)
{
    const int loopback = isLoopback(&dial->to);
    const int outsideIpv4 = !loopback && isIpv4(&dial->to);
    const int remembered = remember(call, dial);
    if (call->type != streamSocket) {
        // The C library connects such sockets only to sort addresses, so it is sending that is an attempt.
        if (outsideIpv4 && remembered)
            return bpf_htonl(DoorNetwork);
        if (loopback)
            return 0;
        dial->kind = DialDatagram;
    } else if (loopback && hasListener(call, &dial->to)) {
        dial->kind = DialOwnServer;
    } else if (!state.turnNone &&
               ((state.turnAll && outsideIpv4) || bpf_map_lookup_elem(&listed, &dial->to))) {
        dial->kind = DialTurned;
        dial->ticket = __sync_fetch_and_add(&state.lastTicket, 1) & TicketMask;
        return report(dial) ? bpf_htonl(DoorNetwork | dial->ticket) : 0;
    } else if (loopback) {
        dial->kind = DialUnanswered;
    }
    report(dial);
    return 0;
}

SEC("cgroup/connect4") int onConnect4(struct bpf_sock_addr* call)
{
    struct Dial dial = dialOf4(call);
    const __u32 door = steer(call, &dial);
    if (door) {
        call->user_ip4 = door;
        call->user_port = bpf_htons(DoorPort);
    }
    return proceed;
}

static __always_inline void rewrite6(struct bpf_sock_addr* call, const struct Endpoint* to)
{
    call->user_ip6[0] = to->address[0];
    call->user_ip6[1] = to->address[1];
    call->user_ip6[2] = to->address[2];
    call->user_ip6[3] = to->address[3];
    call->user_port = to->port;
}

SEC("cgroup/connect6") int onConnect6(struct bpf_sock_addr* call)
{
    struct Dial dial = dialOf6(call);
    const struct Endpoint door = {{0, 0, bpf_htonl(0xffff), steer(call, &dial)}, bpf_htons(DoorPort)};
    if (door.address[3])
        rewrite6(call, &door);
    return proceed;
}

SEC("cgroup/getpeername4") int onPeerName4(struct bpf_sock_addr* call)
{
    const struct Dial* belief = bpf_sk_storage_get(&beliefs, call->sk, 0, 0);
    if (belief && isDoor(call->user_ip4, call->user_port)) {
        call->user_ip4 = belief->to.address[3];
        call->user_port = belief->to.port;
    }
    return proceed;
}

SEC("cgroup/getpeername6") int onPeerName6(struct bpf_sock_addr* call)
{
    const struct Dial* belief = bpf_sk_storage_get(&beliefs, call->sk, 0, 0);
    if (belief && isDoor(call->user_ip6[3], call->user_port))
        rewrite6(call, &belief->to);
    return proceed;
}

static __always_inline int sendTo(struct bpf_sock_addr* call, struct Dial dial)
{
    dial.kind = DialDatagram;
    remember(call, &dial);
    if (!isLoopback(&dial.to))
        report(&dial);
    return proceed;
}

SEC("cgroup/sendmsg4") int onSendTo4(struct bpf_sock_addr* call)
{
    return sendTo(call, dialOf4(call));
}

SEC("cgroup/sendmsg6") int onSendTo6(struct bpf_sock_addr* call)
{
    return sendTo(call, dialOf6(call));
}

SEC("cgroup_skb/egress") int onPacket(struct __sk_buff* packet)
{
    struct bpf_sock* sender = packet->sk;
    sender = sender ? bpf_sk_fullsock(sender) : 0;
    if (!sender || sender->protocol != IPPROTO_UDP)
        return proceed;
    const struct Dial* belief = bpf_sk_storage_get(&beliefs, sender, 0, 0);
    if (!belief)
        return proceed;
    struct Dial dial = *belief;
    const __u32 port = sender->src_port;
    if (dial.to.address[3] == bpf_htonl(ResolverAddress) && dial.to.port == bpf_htons(namePort))
        bpf_map_update_elem(&askers, &port, &dial.pid, BPF_ANY);
    if (isLoopback(&dial.to) || !isDoor(sender->dst_ip4, sender->dst_port))
        return proceed;
    dial.kind = DialDatagram;
    report(&dial);
    return drop;
}
