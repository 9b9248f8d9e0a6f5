#include "bundle/BundleSource.h"

#include "base/Sha256.h"
#include "trust/Jws.h"

namespace mayfly::bundle {

Result<std::shared_ptr<const BundleSource>> BundleSource::open(const Path& file, const KeyRing& signers,
                                                               const std::stop_token& stop)
{
    auto source = std::make_shared<BundleSource>();
    // Without blocking, since it may turn out to be a named pipe.
    source->m_file = TRY(openFile(file, O_RDONLY | O_NONBLOCK));
    if (std::error_code unknown; !std::filesystem::is_regular_file(pathOfFd(source->m_file.get()), unknown))
        return refuse("{} is not a file", file.native());
    source->m_members =
        TRY(listMembers(source->m_file.get(), std::bind_front(&BundleSource::complain, source), stop)
                .during(file.native()));

    const int64_t runs = std::ssize(source->runIds());
    if (runs > mostRuns)
        return refuse("{} has more than the limit of {} runs", file.native(), mostRuns);
    if (runs == 0 && !source->m_members.contains(indexMember))
        return refuse("{} is not a bundle, or too little of it is left: it has no index and no run",
                      file.native());
    if (const auto sums = source->openIndex(signers))
        TRY(source->compare(*sums, stop));
    else
        source->complain({sums.error().message});
    return source;
}

Result<Sums> BundleSource::openIndex(const KeyRing& signers)
{
    const std::string token = TRY(text(indexMember));
    m_signer = jws::signerOf(token);
    m_index = json::decode<Index>(jws::unverifiedPayload(token)).value_or(Index());
    m_index = TRY(jws::verify<Index>(token, signers).during(indexMember));
    const std::string sums = TRY(text(sumsMember));
    if (sha256Hex(sums) != m_index.sumsSha256)
        return refuse("{} has been changed", sumsMember);
    return decodeSums(sums);
}

Status BundleSource::compare(const Sums& sums, const std::stop_token& stop)
{
    const auto blame = [this](const std::string& name, std::string_view fault) {
        complain({.message = fmt::format("{} {}", name, fault), .runId = runOfMember(name), .file = name});
    };
    for (const auto& [name, sha256] : sums) {
        const auto member = m_members.find(name);
        if (member == m_members.end()) {
            blame(name, "is missing");
            continue;
        }
        Sha256 hash;
        TRY(member->second.forEachChunk([&](std::string_view chunk) {
            hash.add(chunk);
            return stop.stop_requested() ? fail("it was cancelled") : Status();
        }));
        if (hash.hex() == sha256)
            m_intact.insert(name);
        else
            blame(name, "has been changed");
    }
    for (const auto& [name, content] : m_members) {
        if (name != indexMember && name != sumsMember && !sums.contains(name))
            blame(name, "does not belong: the signed index does not list it");
    }
    return {};
}

void BundleSource::complain(Problem problem)
{
    constexpr size_t mostTold = 100;
    if (m_problems.size() <= mostTold)
        m_problems.push_back(m_problems.size() < mostTold ? std::move(problem)
                                                          : Problem{"there are more problems"});
}

std::vector<std::string> BundleSource::runIds() const
{
    std::vector<std::string> ids;
    for (const auto& [name, content] : m_members) {
        if (auto id = runOfMember(name))
            ids.push_back(std::move(*id));
    }
    return ids;
}

Result<std::string> BundleSource::text(const std::string& name) const
{
    const auto member = m_members.find(name);
    if (member == m_members.end())
        return refuse("{} is missing", name);
    if (member->second.size > largestText)
        return refuse("{} is larger than the limit of {}", name, sizeInWords(largestText));
    return readAt(m_file.get(), member->second.offset, member->second.size);
}

Result<Filing> BundleSource::filingOf(const std::string& runId) const
{
    const std::string name = logMember(runId);
    auto entries = TRY(decodeEntries(TRY(text(name))).during(name));
    return Filing{text(checkpointMember).value_or(""), std::move(entries)};
}

Result<Holding> BundleSource::stream(const std::string& sha256, const ChunkSink& sink) const
{
    const auto member = m_members.find(blobMember(sha256));
    if (member == m_members.end())
        return m_index.digestsOnly ? Holding::Withheld : Holding::Missing;
    TRY(member->second.forEachChunk(sink));
    return Holding::Present;
}

Status BundleSource::checkIndex(const RunResult&, int64_t) const
{
    return m_problems.empty() ? Status()
                              : refuse("the bundle does not verify: {}", m_problems.front().message);
}

} // namespace mayfly::bundle
