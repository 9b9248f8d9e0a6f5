#include "payload/ParcelDigests.h"

#include "base/Json.h"
#include "base/Sha256.h"

namespace mayfly {
Result<ParcelDigests> ParcelDigests::of(const Parcel& parcel)
{
    if (parcel.entries.empty())
        return refuse("the request has no tool");
    const ParcelEntry& tool = parcel.entries.front();
    std::vector<ListedFile> all;
    std::vector<ListedFile> inTool;
    int64_t toolSize = tool.size;
    for (const ParcelEntry& entry : parcel.entries) {
        std::string sha256 = TRY(sha256Hex(FileRange{parcel.content.get(), entry.offset, entry.size}));
        all.push_back({entry.path, entry.kind, entry.executable, entry.size, std::move(sha256)});
        if (entry.path.starts_with(tool.path + "/")) {
            inTool.emplace_back(all.back()).path.erase(0, tool.path.size() + 1);
            toolSize += entry.size;
        }
    }
    std::string toolSha256 =
        tool.kind == EntryKind::Folder ? sha256Hex(json::encode(inTool)) : all.front().sha256;
    return ParcelDigests{{printable(tool.path), toolSize, std::move(toolSha256)}, json::encode(all)};
}

} // namespace mayfly
