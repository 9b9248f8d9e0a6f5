#pragma once

#include "base/Home.h"
#include "trust/Keys.h"
#include "verifier/VerifierProtocol.h"

namespace mayfly {

template <class Document>
struct Signed {
    std::string token;
    Document document;
};

/// Runs the verifier, and believes only what it signed about the sandbox that was asked about.
class VerifierClient {
public:
    VerifierClient(const Home& home, PublicKey verifierKey)
        : m_keyFolder(home.keys())
        , m_clusterFile(home.cluster())
        , m_verifierKey(std::move(verifierKey))
    {
    }

    Result<Signed<Sighting>> witness(const Footprint& footprint) const;
    Result<Signed<AbsenceReceipt>> checkAbsence(const verifier::CheckAbsence& request) const;
    Result<Sighting> sightingOf(const Footprint& footprint) const;

private:
    template <class Document>
    Result<Signed<Document>> ask(const verifier::Request& request, const std::string& sandboxId) const;

    Path m_keyFolder;
    Path m_clusterFile;
    PublicKey m_verifierKey;
};

} // namespace mayfly
