#include "worker/ArchiveReader.h"

#include "base/Text.h"

namespace mayfly {
namespace {

Failure wrongPassword()
{
    return refuse("it is encrypted, and the password is missing or wrong")
        .withCure("Give it with --archive-password. If the password is right, the archive is damaged.");
}

} // namespace

Result<ArchiveReader> ArchiveReader::open(int fd, const std::vector<std::string>& passwords)
{
    ArchiveReader reader;
    // The streaming zip reader is left out: it would take a truncated download for a whole archive.
    for (const auto enable : {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
                              archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                              archive_read_support_filter_xz, archive_read_support_filter_zstd})
        enable(reader.get());
    for (const std::string& password : passwords)
        archive_read_add_passphrase(reader.get(), password.c_str());
    if (archive_read_open_fd(reader.get(), fd, 64 * kib) != ARCHIVE_OK)
        return reader.lastError();
    return reader;
}

Result<archive_entry*> ArchiveReader::next()
{
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(get(), &entry);
    if (status == ARCHIVE_EOF)
        return nullptr;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        return lastError();
    if (!archive_entry_pathname(entry))
        return refuse("it is damaged: an entry's name cannot be read");
    return entry;
}

Status ArchiveReader::readData(const ChunkSink& sink)
{
    std::string buffer(64 * kib, '\0');
    for (la_ssize_t count = 0; (count = archive_read_data(get(), buffer.data(), buffer.size())) != 0;) {
        // One wrong password in 256 passes the check of zip's old cipher, and then shows only as damage.
        // Before it has found a format, libarchive crashes on this question.
        if (count < 0)
            return archive_read_has_encrypted_entries(get()) > 0 ? wrongPassword() : lastError();
        TRY(sink({buffer.data(), static_cast<size_t>(count)}));
    }
    return {};
}

Failure ArchiveReader::lastError() const
{
    const char* text = archive_error_string(get());
    const std::string cause(trimmed(text ? text : "it ends early"));
    if (mentions(lowerCase(cause), "passphrase"))
        return wrongPassword();
    return refuse("it is damaged, cut short or not a zip or tar archive ({})", cause);
}

} // namespace mayfly
