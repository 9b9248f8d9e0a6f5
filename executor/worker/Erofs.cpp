#include "worker/Erofs.h"

#include "base/Process.h"
#include "base/Programs.h"

namespace mayfly {

Status writeErofs(const Path& folder, const Path& destination)
{
    const Path program = TRY(systemProgram("mkfs.erofs", "erofs-utils"));
    return runToEnd({.program = program, .arguments = {"--quiet", "--all-root", "-x-1", destination, folder}},
                    10min);
}

} // namespace mayfly
