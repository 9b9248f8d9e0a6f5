#pragma once

#include "base/Time.h"
#include "policy/Hosts.h"
#include "policy/Policy.h"
#include "records/Traffic.h"

/// What a policy lets a tool reach. Nothing here looks a name up or opens a socket, so the engine and the
/// editor's rule tester give the same answers.
namespace mayfly {

struct Ruling {
    Decision decision = Decision::Denied;
    /// Unless it is allowed, why not: "api.example.test:80 is not listed".
    std::string reason;
    /// The one that allows it, with its host as `canonicalHost` spells it. Resolve that, not the tool's text.
    std::optional<NetworkException> exception;
};

/// `host` is what the tool asked for, in any spelling, and may be hostile.
Ruling ruleOn(const NetworkPolicy& network, std::string_view host, int64_t port,
              WallTime now = std::chrono::system_clock::now());

/// Whether an address that the host of `exception` resolved to may be dialled, at the exception's port.
Status mayDial(const NetworkPolicy& network, const NetworkException& exception, std::string_view address,
               WallTime now = std::chrono::system_clock::now());

/// Null unless it is listed. It may have expired.
const NetworkException* exceptionFor(const NetworkPolicy& network, std::string_view host, int64_t port);
bool hasExpired(const NetworkException& exception, WallTime now);

/// Its host and port, in one spelling.
std::string destinationOf(const NetworkException& exception);

} // namespace mayfly
