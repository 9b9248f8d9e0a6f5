#include "payload/ParcelDigests.h"

#include "base/Json.h"
#include "base/Sha256.h"

namespace mayfly {

Result<ParcelDigests> ParcelDigests::of(const Parcel& parcel, const std::optional<FileDigest>& layer)
{
    std::vector<ListedFile> all;
    for (const ParcelEntry& entry : parcel.entries) {
        std::string sha256 = TRY(sha256Hex(FileRange{parcel.content.get(), entry.offset, entry.size}));
        all.push_back({entry.path, entry.kind, entry.executable, entry.size, std::move(sha256)});
    }
    if (layer)
        return ParcelDigests{*layer, json::encode(all)};
    if (all.empty())
        return refuse("the request has no tool");

    const ListedFile& tool = all.front();
    std::vector<ListedFile> inTool;
    int64_t toolSize = tool.size;
    for (const ListedFile& file : all) {
        if (file.path.starts_with(tool.path + "/")) {
            inTool.emplace_back(file).path.erase(0, tool.path.size() + 1);
            toolSize += file.size;
        }
    }
    std::string toolSha256 = tool.kind == EntryKind::Folder ? sha256Hex(json::encode(inTool)) : tool.sha256;
    return ParcelDigests{{printable(tool.path), toolSize, std::move(toolSha256)}, json::encode(all)};
}

} // namespace mayfly
