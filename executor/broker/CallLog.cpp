#include "broker/CallLog.h"

#include <sys/stat.h>
#include <unistd.h>

#include <fstream>

namespace mayfly::broker {

Result<CallLog> CallLog::open(const Path& file)
{
    Fd descriptor = TRY(openFile(file, O_RDWR | O_CREAT | O_APPEND));
    if (struct stat status{}; fstat(descriptor.get(), &status) < 0 || !S_ISREG(status.st_mode))
        return refuse("{} is not a regular file, so a record in it would not be durable", file.native());
    const Fd folder = TRY(openFile(std::filesystem::absolute(file).parent_path()));
    TRY(checked(fsync(folder.get()), "save " + file.native()));
    return CallLog(file, std::move(descriptor));
}

Status CallLog::checkUnseen(const Receipt& receipt, const Invocation& asked) const
{
    std::ifstream lines(pathOfFd(m_descriptor.get()));
    for (std::string line; std::getline(lines, line);) {
        if (!mentions(line, receipt.sandboxId))
            continue;
        Members record = json::decode<Members>(line).value_or(Members());
        if (record["sandbox_id"].text == json::encode(receipt.sandboxId) &&
            record["request_id"].text != json::encode(asked.requestId))
            return refuse("its sandbox already served the request {}", record["request_id"].text);
    }
    return lines.eof() ? Status() : fail("cannot read {}", m_file.native());
}

Status CallLog::append(const Members& record) const
{
    const int file = m_descriptor.get();
    const int64_t size = TRY(sizeOf(file));
    // A crash may have left part of a line.
    const bool isTorn = size > 0 && TRY(readAt(file, size - 1, 1)) != "\n";
    TRY(writeAll(file, (isTorn ? "\n" : "") + json::encode(record) + "\n").during(m_file.native()));
    return checked(fsync(file), "save " + m_file.native());
}

} // namespace mayfly::broker
