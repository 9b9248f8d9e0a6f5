#include "bundle/Tar.h"

#include "bundle/Format.h"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>

namespace mayfly::bundle {
namespace {

constexpr int64_t blockBytes = 512;

std::string lastErrorOf(archive* handle)
{
    const char* text = archive_error_string(handle);
    return text ? text : "it ends early";
}

/// Padding is under no signature, so it must have no room for a message, or for a second archive.
bool isBlank(const FileRange& range)
{
    const auto checkChunk = [](std::string_view chunk) {
        return chunk.find_first_not_of('\0') == std::string_view::npos ? Status() : refuse("it is not blank");
    };
    return range.forEachChunk(checkChunk).has_value();
}

Status takeMember(Members& members, archive_entry* entry, const FileRange& content)
{
    constexpr size_t longestName = 100;
    std::string_view path = archive_entry_pathname(entry) ? archive_entry_pathname(entry) : "";
    path.remove_prefix(path.starts_with("./") ? 2 : 0);
    const std::string name(path.substr(0, longestName + 1));
    // These come with packing it again by hand.
    if (archive_entry_filetype(entry) == AE_IFDIR && content.size == 0 &&
        contains(std::array{"", "runs/", "blobs/"}, name))
        return {};
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) ||
        archive_entry_sparse_count(entry) > 0)
        return refuse("{} is a link, or something else than a plain file", name);
    if (content.size < 0 || content.size > TRY(sizeOf(content.fd)) - content.offset)
        return refuse("{} is cut short", name);
    if (!members.emplace(name, content).second)
        return refuse("{} is in it twice", name);
    if (!isBlank({content.fd, content.offset + content.size,
                  (blockBytes - content.size % blockBytes) % blockBytes}))
        return refuse("the padding after {} has been changed", name);
    return {};
}

} // namespace

TarWriter::TarWriter()
    : m_archive(archive_write_new(), archive_write_free)
{
}

Result<TarWriter> TarWriter::open(int fd)
{
    TarWriter writer;
    archive_write_set_format_ustar(writer.m_archive.get());
    TRY(writer.check(archive_write_open_fd(writer.m_archive.get(), fd) == ARCHIVE_OK));
    return writer;
}

Status TarWriter::add(const std::string& name, int64_t size,
                      const std::function<Status(const ChunkSink&)>& produce)
{
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0600);
    archive_entry_set_size(entry.get(), size);
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    TRY(check(archive_write_header(m_archive.get(), entry.get()) == ARCHIVE_OK));
    return produce([this](std::string_view chunk) {
        return check(archive_write_data(m_archive.get(), chunk.data(), chunk.size()) == std::ssize(chunk));
    });
}

Status TarWriter::finish()
{
    return check(archive_write_close(m_archive.get()) == ARCHIVE_OK);
}

Status TarWriter::check(bool succeeded) const
{
    if (succeeded)
        return {};
    errno = archive_errno(m_archive.get());
    return failErrno("cannot write the bundle ({})", lastErrorOf(m_archive.get()));
}

Result<Members> listMembers(int fd, const ProblemSink& complain, const std::stop_token& stop)
{
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    archive_read_support_format_tar(reader.get());
    if (archive_read_open_fd(reader.get(), fd, 16 * kib) != ARCHIVE_OK)
        return refuse("it is not a bundle, which is an uncompressed tar archive");

    Members members;
    bool lostItsPlace = false;
    for (int64_t count = 0; count <= mostMembers; count += lostItsPlace ? 0 : 1) {
        if (stop.stop_requested())
            return fail("it was cancelled");
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(reader.get(), &entry);
        const int64_t offset = archive_filter_bytes(reader.get(), 0);
        if (status == ARCHIVE_EOF) {
            const int64_t header = archive_read_header_position(reader.get());
            if (const int64_t rest = TRY(sizeOf(fd)) - header;
                rest < 2 * blockBytes || !isBlank({fd, header, rest}))
                complain(
                    {"it does not end as an archive should: it is cut short, or has more after its end"});
            return members;
        }
        // After a damaged header, each block is tried until one is a header again.
        if (status != ARCHIVE_OK && !lostItsPlace)
            complain({fmt::format("it is damaged near byte {}: {}", offset, lastErrorOf(reader.get()))});
        lostItsPlace = status == ARCHIVE_RETRY;
        if (status == ARCHIVE_FATAL)
            return members;
        if (status != ARCHIVE_OK)
            continue;
        // libarchive passes silently over extended headers, which have room for anything.
        if (const int64_t header = archive_read_header_position(reader.get()); offset != header + blockBytes)
            complain(
                {fmt::format("it has an extended header at byte {}, and a bundle is plain ustar", header)});
        if (const Status taken = takeMember(members, entry, {fd, offset, archive_entry_size(entry)}); !taken)
            complain({taken.error().message});
    }
    return refuse("it has more than the limit of {} members", mostMembers);
}

} // namespace mayfly::bundle
