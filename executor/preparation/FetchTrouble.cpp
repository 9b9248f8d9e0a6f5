#include "preparation/FetchTrouble.h"

#include "policy/Hosts.h"
#include "policy/NetworkRules.h"

namespace mayfly {
namespace {

Status checkReached(const Contact& contact, const std::vector<Contact>& all, const NetworkPolicy& network)
{
    const bool wasEverAnswered = std::ranges::any_of(all, [&](const Contact& other) {
        return other.host == contact.host && other.port == contact.port && !other.requests.empty() &&
               other.requests.front().status;
    });
    if (contact.port == 0 || !contact.reason || wasEverAnswered)
        return {};
    const std::string place = hostAndPort(contact.host, contact.port);
    if (exceptionFor(network, contact.host, contact.port))
        return fail("{} could not be reached: {}", place, *contact.reason);
    return refuse("it was kept from {}, which is not your registry", place)
        .withCure(fmt::format("If your registry keeps its files there, add --file-host {}.", place));
}

Status checkAdmitted(const Contact& contact, bool hasToken)
{
    for (const HttpRequest& request : contact.requests) {
        const int64_t status = request.status.value_or(0);
        if (status != 401 && status != 403)
            continue;
        return fail("{} answered {}", hostAndPort(contact.host, contact.port), status)
            .withCure(hasToken ? "Check that the secret is a token that may read this package."
                               : "If it wants a token, store that with `mayfly secret set NAME` and add "
                                 "--secret NAME.");
    }
    return {};
}

} // namespace

Status checkTraffic(const std::vector<Contact>& contacts, const Policy& fetchPolicy)
{
    for (const Contact& contact : contacts)
        TRY(checkReached(contact, contacts, fetchPolicy.network));
    for (const Contact& contact : contacts)
        TRY(checkAdmitted(contact, !fetchPolicy.secrets.empty()));
    return {};
}

} // namespace mayfly
