#include "broker/ManifestFolder.h"

#include "base/MemoryFile.h"
#include "base/Random.h"
#include "base/Sha256.h"
#include "evidence/Trust.h"
#include "payload/ParcelDigests.h"

#include <climits>

namespace mayfly::broker {
namespace {

constexpr const char* tokenName = "manifest.jws";
constexpr const char* entriesName = "entries.json";
constexpr const char* contentName = "content";

Status fillManifestFolder(const Path& folder, const Registration& registration, const Parcel& parcel)
{
    TRY(makeFolders(folder));
    const FileRange content = TRY(FileRange::whole(parcel.content.get()));
    TRY(replaceFile(folder / contentName, [&](int file) { return content.copyTo(file); }));
    TRY(replaceFile(folder / entriesName, json::encode(parcel.entries)));
    return replaceFile(folder / tokenName, registration.token);
}

} // namespace

Status ManifestFolder::checkFree(const std::string& ref) const
{
    TRY(checkIdentifier("a manifest's name", ref));
    if (ref.size() > NAME_MAX)
        return refuse("a manifest's name can have at most {} characters", NAME_MAX);
    if (has(ref))
        return refuse("there is a manifest {} already", ref)
            .withCure("Choose another name, or use `mayfly broker manifest remove` first.");
    return {};
}

Status ManifestFolder::add(const Registration& registration, const Parcel& parcel) const
{
    const Path draft = folder() / uniqueId(".draft");
    Status added = fillManifestFolder(draft, registration, parcel);
    if (added)
        added = moveIntoPlace(draft, folder() / registration.manifest.ref);
    std::ignore = removeTree(draft);
    return added;
}

Status ManifestFolder::remove(const std::string& ref) const
{
    TRY(checkPresent(ref));
    const Path doomed = folder() / uniqueId(".removed");
    TRY(moveIntoPlace(folder() / ref, doomed));
    return removeTree(doomed);
}

Result<std::vector<std::string>> ManifestFolder::refs() const
{
    std::vector<std::string> names;
    if (isPresent(folder()))
        names = TRY(listFolder(folder()));
    std::erase_if(names, [&](const std::string& name) { return !has(name); });
    return names;
}

bool ManifestFolder::has(const std::string& ref) const
{
    return checkIdentifier("", ref) && isPresent(folder() / ref);
}

Status ManifestFolder::checkPresent(const std::string& ref) const
{
    if (!has(ref))
        return refuse("there is no manifest {}", ref).withCure("`mayfly broker manifest list` shows them.");
    return {};
}

Result<Registration> ManifestFolder::open(const std::string& ref) const
{
    TRY(checkPresent(ref));
    const KeyRing authors = TRY(trustOf(m_home)).keys.authoring;
    Registration registration = TRY(Registration::verify(TRY(readFile(folder() / ref / tokenName)), authors));
    if (registration.manifest.ref != ref)
        return refuse("the manifest {} was signed as {}", ref, registration.manifest.ref);
    return registration;
}

Result<Parcel> ManifestFolder::parcelOf(const ToolManifest& manifest) const
{
    const Path place = folder() / manifest.ref;
    const Fd stored = TRY(openFile(place / contentName));
    Parcel parcel{TRY(json::decode<std::vector<ParcelEntry>>(TRY(readFile(place / entriesName, gib))))};
    parcel.content = TRY(makeMemoryFile("mayfly-parcel"));
    TRY(TRY(FileRange::whole(stored.get())).copyTo(parcel.content.get()));
    TRY(sealContent(parcel.content.get()));
    const auto digests = ParcelDigests::of(parcel, manifest.tool);
    if (!digests || sha256Hex(digests->listing) != manifest.filesSha256)
        return refuse("the files of the manifest {} have been altered", manifest.ref)
            .withCure("Remove it, and register it again.");
    return parcel;
}

} // namespace mayfly::broker
