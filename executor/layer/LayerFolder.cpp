#include "layer/LayerFolder.h"

#include "trust/Jws.h"

#include <set>

namespace mayfly {
namespace {

/// To pip, Some_Name and some-name are one.
std::string asPipSeesIt(std::string_view text)
{
    return join(split(lowerCase(text), "-_."), "-");
}

/// Also as it was given to `mayfly prepare`.
bool answersTo(const LayerDescription& layer, std::string_view word)
{
    if (const std::string prefix = fmt::format("{}:", nameOf(layer.ecosystem)); word.starts_with(prefix))
        word.remove_prefix(prefix.size());
    for (const std::string& ending : {"@" + layer.version, "==" + layer.version}) {
        if (word.ends_with(ending))
            word.remove_suffix(ending.size());
    }
    // A script that was mistyped, such as tool.py, must not start the package tool-py.
    return word == layer.name || (layer.ecosystem == Ecosystem::Pip && !contains(word, '.') &&
                                  asPipSeesIt(word) == asPipSeesIt(layer.name));
}

} // namespace

LayerFolder::LayerFolder(Path folder, KeyRing authors)
    : Shelf(std::move(folder), {"layer",
                                "layer.jws",
                                {layer_part::files, layer_part::sbom},
                                "a run",
                                "`mayfly prepare` makes it again."})
    , m_authors(std::move(authors))
{
}

Result<SignedLayer> LayerFolder::describe(const std::string& digest) const
{
    SignedLayer layer;
    TRY(readDescription(digest, [&](std::string_view token) -> Result<std::string> {
        layer = TRY(SignedLayer::verify(token, m_authors));
        return layer.digest;
    }));
    return layer;
}

std::vector<SignedLayer> LayerFolder::describeAll() const
{
    std::vector<SignedLayer> all;
    for (const std::string& digest : digests()) {
        if (auto layer = describe(digest))
            all.push_back(std::move(*layer));
    }
    std::ranges::sort(all, std::greater(),
                      [](const SignedLayer& layer) { return layer.description.builtAt; });
    return all;
}

Result<std::string> LayerFolder::find(std::string_view word) const
{
    // Digests come first, so that no package can be named to pass for another's.
    std::vector<std::string> found = digests();
    std::erase_if(found, [&](const std::string& digest) { return !abbreviates(word, digest); });
    std::vector<std::string> choices = found;
    // A file can claim any name and version, so it takes the place only of one from the same source.
    std::set<std::array<std::string, 2>> editions;
    for (const SignedLayer& layer : found.empty() ? describeAll() : std::vector<SignedLayer>()) {
        const LayerDescription& described = layer.description;
        if (answersTo(described, word) && editions.insert({described.title(), described.source}).second) {
            choices.push_back(fmt::format("{} ({})", described.title(), shortDigest(layer.digest)));
            found.push_back(layer.digest);
        }
    }
    if (found.size() > 1)
        return refuse("{} could mean {} layers", word, found.size())
            .withCure(fmt::format("Give the version or the digest of one: {}.", joinFirst(choices, 10)));
    if (found.empty())
        return fail("there is no layer {}", word).withCure("`mayfly layer list` shows the prepared layers.");
    return found.front();
}

Result<Layer> LayerFolder::open(const std::string& digest)
{
    auto inUse = TRY(holdOpen(digest));
    Layer layer{TRY(describe(digest)), folderOf(digest), std::move(inUse)};
    TRY(checkParts(digest, layer.description.parts));
    return layer;
}

Status LayerFolder::signAnew(const SignedLayer& layer, const PrivateKey& key) const
{
    return writeDescription(layer.digest, jws::signPayload(layer.payload, LayerDescription::jwsType, key));
}

} // namespace mayfly
