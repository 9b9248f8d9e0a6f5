#include "worker/LayerAssembly.h"

#include "payload/SafePath.h"
#include "worker/Script.h"
#include "worker/ToolArchive.h"

#include <sys/stat.h>

namespace mayfly {

Result<worker::PackedLayer> assembleLayer(const worker::PackLayer& job, const Path& archive,
                                          const Path& folder)
{
    PayloadBudget budget;
    TRY(unpackArchive(archive, folder, std::nullopt, budget));
    worker::PackedLayer packed;
    for (const auto& [name, claimed] : job.commands) {
        const std::string entry = confinedPath(claimed).value_or("");
        const Path file = folder / entry;
        // Published packages often declare a command that is missing, or that is for another system.
        std::error_code ignored;
        auto launch = launchFor(file);
        if (!launch || !std::filesystem::is_regular_file(file, ignored))
            continue;
        TRY(normaliseScript(file));
        TRY(checked(chmod(file.c_str(), 0755), "make a command executable"));
        launch->entry = entry;
        packed.commands[name] = std::move(*launch);
    }
    return packed;
}

} // namespace mayfly
