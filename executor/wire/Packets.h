#pragma once

#include "base/Fd.h"
#include "base/Text.h"

/// Whole messages, which can carry descriptors. Many threads can send on one socket at once.
namespace mayfly::packets {

inline constexpr size_t largest = 64 * kib;

struct Packet {
    std::string bytes;
    std::vector<Fd> descriptors;
};

Result<SocketPair> makePair();

Status send(int socket, std::string_view bytes, const std::vector<int>& descriptors, Deadline deadline);

/// Waits for one. Refuses a packet that holds more than this.
Result<Packet> receive(int socket, size_t mostDescriptors, size_t mostBytes = largest);

} // namespace mayfly::packets
