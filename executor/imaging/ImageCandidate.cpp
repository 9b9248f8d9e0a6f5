#include "imaging/ImageCandidate.h"

#include <unistd.h>

namespace mayfly {

Status ImageCandidate::saveIn(const Path& folder) const
{
    for (const auto& [name, content] : parts) {
        const Path destination = folder / name;
        const Fd file = TRY(openFile(destination, O_WRONLY | O_CREAT | O_EXCL, 0444));
        TRY(TRY(FileRange::whole(content.get())).copyTo(file.get()).during(destination.native()));
        TRY(checked(fsync(file.get()), "save " + destination.native()));
    }
    return {};
}

} // namespace mayfly
