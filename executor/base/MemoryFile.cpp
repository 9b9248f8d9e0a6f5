#include "base/MemoryFile.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace mayfly {

Result<Fd> makeMemoryFile(const std::string& name, int64_t size)
{
    Fd file = TRY(ownFd(memfd_create(name.c_str(), MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a memory file"));
    TRY(checked(ftruncate(file.get(), size), "size a memory file"));
    return file;
}

Result<Fd> makeSealedMemoryFile(const std::string& name, std::string_view content)
{
    Fd file = TRY(makeMemoryFile(name));
    TRY(writeAt(file.get(), 0, content));
    TRY(sealContent(file.get()));
    return file;
}

Status sealSize(int memoryFile)
{
    return checked(fcntl(memoryFile, F_ADD_SEALS, F_SEAL_GROW | F_SEAL_SHRINK), "seal a memory file's size");
}

Status sealContent(int memoryFile)
{
    return checked(fcntl(memoryFile, F_ADD_SEALS, F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_WRITE | F_SEAL_SEAL),
                   "seal a memory file");
}

} // namespace mayfly
