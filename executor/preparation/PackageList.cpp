#include "preparation/PackageList.h"

#include "base/Sha256.h"
#include "image/CycloneDx.h"

#include <set>

namespace mayfly {
namespace {

constexpr size_t longestPackageName = 214;

bool isPlainWord(const std::string& text)
{
    return !text.empty() && text.size() <= longestPackageName && !text.starts_with('-') &&
           std::ranges::all_of(text, [](char each) { return each > ' ' && each <= '~'; });
}

std::string nameForFolder(const Path& folder)
{
    std::string name = folder.filename().native().substr(0, longestPackageName);
    std::ranges::replace_if(
        name, [](char each) { return each <= ' ' || each > '~'; }, '_');
    return isPlainWord(name) ? name : "project";
}

std::string purlOf(const Component& component, Ecosystem ecosystem)
{
    std::vector<std::string> path = split(component.name, "/");
    std::ranges::transform(path, path.begin(), cyclonedx::percentEncoded);
    return fmt::format("pkg:{}/{}@{}", ecosystem == Ecosystem::Npm ? "npm" : "pypi", join(path, "/"),
                       cyclonedx::percentEncoded(component.version));
}

void addComponent(json::Writer components, const Component& component, const std::string& purl)
{
    static const std::map<std::string, std::string> algorithms{
        {"sha1", "SHA-1"}, {"sha256", "SHA-256"}, {"sha384", "SHA-384"}, {"sha512", "SHA-512"}};
    const json::Writer entry =
        cyclonedx::fill(components.append(), {{"type", "library"},
                                              {"bom-ref", purl},
                                              {"name", component.name},
                                              {"version", component.version},
                                              {"scope", component.buildOnly ? "excluded" : "required"},
                                              {"purl", purl}});
    if (const auto digest = split(component.integrity, ":");
        digest.size() == 2 && algorithms.contains(digest[0]))
        cyclonedx::addHash(entry, algorithms.at(digest[0]), digest[1]);
}

} // namespace

Result<PackageList> PackageList::of(const Stage& fetched, const Package& package)
{
    auto packages = TRY(fetched.report<PackageList>("packages.json"));
    Component& subject = packages.subject;
    if (package.kind != PackageKind::Name)
        subject.source = Path(package.subject).filename();
    if (package.kind == PackageKind::Folder && subject.name.empty())
        subject.name = nameForFolder(package.subject);
    // A download's query may be a signature that grants access.
    subject.source = printable(subject.source.substr(0, std::min<size_t>(subject.source.find('?'), 2 * kib)));
    for (const std::string& word : {subject.name, subject.version, subject.integrity}) {
        if (!isPlainWord(word))
            return refuse("the package describes itself as \"{}\", which is no name or version",
                          word.substr(0, 80));
    }
    return packages;
}

std::string PackageList::sbom(Ecosystem ecosystem, const std::string& madeAt) const
{
    const cyclonedx::Members about{
        {"type", "application"}, {"name", subject.name}, {"version", subject.version}};
    return cyclonedx::document(
        sha256Hex(json::encode(*this) + madeAt), madeAt, about, [&](json::Writer list) {
            list.makeArray();
            // npm installs one version at as many places as it must.
            std::set<std::string> listed;
            for (const Component& component : components) {
                if (const std::string purl = purlOf(component, ecosystem); listed.insert(purl).second)
                    addComponent(list, component, purl);
            }
        });
}

} // namespace mayfly
