#include "verifier/VerifierClient.h"

#include "base/Helpers.h"
#include "base/Process.h"
#include "trust/Jws.h"
#include "wire/Channel.h"

namespace mayfly {

template <class Document>
Result<Signed<Document>> VerifierClient::ask(const verifier::Request& request,
                                             const std::string& sandboxId) const
{
    SocketPair ends = TRY(makeSocketPair());
    const Fd program = TRY(helpers::open("mayfly-verifier"));
    const Child process = TRY(Child::start({.program = "/proc/self/fd/3",
                                            .arguments = {m_keyFolder, m_clusterFile},
                                            .descriptors = {ends.theirs.get(), -1, -1, program.get()}}));
    ends.theirs.close();
    wire::Channel channel(std::move(ends.ours), verifier::largestMessage);
    channel.post(request);
    std::string token =
        TRY(wire::fromAnswer<std::string>(TRY(channel.receive<wire::Answer<std::string>>(20s))));
    auto document = TRY(jws::verify<Document>(token, m_verifierKey).during("its answer"));
    if (document.sandboxId != sandboxId)
        return refuse("its answer is about another sandbox");
    return Signed<Document>{std::move(token), std::move(document)};
}

Result<Signed<Sighting>> VerifierClient::witness(const Footprint& footprint) const
{
    return ask<Sighting>(verifier::Witness{footprint}, footprint.sandboxId)
        .during("the verifier cannot see the sandbox");
}

Result<Signed<AbsenceReceipt>> VerifierClient::checkAbsence(const verifier::CheckAbsence& request) const
{
    return ask<AbsenceReceipt>(request, request.footprint.sandboxId).during("the verifier cannot look");
}

Result<Sighting> VerifierClient::sightingOf(const Footprint& footprint) const
{
    return jws::verify<Sighting>(footprint.sighting.value_or(""), m_verifierKey);
}

} // namespace mayfly
