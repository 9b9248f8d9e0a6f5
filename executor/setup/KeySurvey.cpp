#include "setup/KeySurvey.h"

#include "api/EngineClient.h"
#include "image/ImageFolder.h"
#include "layer/LayerFolder.h"
#include "policy/PolicyFolder.h"
#include "setup/OwnKey.h"

namespace mayfly {

Works worksOf(const Home& home, const PublicKey& key)
{
    Works works;
    const PolicyFolder policies(home.policies(), key);
    for (const std::string& name : policies.names()) {
        if (auto policy = policies.load(name))
            works.policies.push_back(std::move(*policy));
    }
    const ImageFolder images(home.images(), key);
    for (const std::string& digest : images.digests()) {
        if (auto image = images.describe(digest))
            works.images.push_back(std::move(*image));
    }
    works.layers = LayerFolder(home.layers(), key).describeAll();
    return works;
}

Result<std::vector<KeySummary>> surveyKeys(const Home& home)
{
    TRY(checkInitialised(home));
    const Trust trust = TRY(trustOf(home));
    if (trust.damage)
        return Failure(*trust.damage).withCure("`mayfly evidence verify` says more.");
    std::vector<KeySummary> all;
    for (const Author& author : trust.authors) {
        KeySummary key{.fingerprint = author.key.id(),
                       .name = author.name,
                       .standing = author.standing,
                       .since = author.since,
                       .admittedBy = author.admittedBy,
                       .revoked = trust.revocations.ofKey(author.key.id()),
                       .publicKey = author.key.pem()};
        if (author.standing == Standing::Own) {
            if (const auto isProtected = ownKeyIsProtected(home))
                key.hasPassphrase = *isProtected;
        }
        const Works works = worksOf(home, author.key);
        for (const VerifiedPolicy& policy : works.policies)
            key.policies.push_back(policy->name);
        for (const SignedImage& image : works.images)
            key.images.push_back(image.digest);
        all.push_back(std::move(key));
    }
    std::ranges::stable_sort(all, {}, &KeySummary::standing);
    return all;
}

} // namespace mayfly
