#include "microvm/TemplateCache.h"

#include "base/MemoryFile.h"
#include "base/Sha256.h"
#include "trust/Jws.h"

#include <sys/stat.h>
#include <unistd.h>

namespace mayfly {
namespace {

struct Description {
    static constexpr std::string_view jwsType = "mayfly.template.v1";

    std::string key;
    int64_t ramBytes = 0;
    /// Over the offset and content of each page that is not all zero.
    std::string ramSha256;
    std::string devicesSha256;
    std::string image;
    MAYFLY_FIELDS(key, ramBytes, ramSha256, devicesSha256, image)
};

constexpr int64_t pageBytes = 4 * kib;

Status copyUsedPages(std::string_view chunk, int64_t offset, int destination, Sha256& hash)
{
    static const std::string zeroPage(pageBytes, '\0');
    for (size_t start = 0; start < chunk.size();) {
        size_t end = start;
        for (; end < chunk.size() && chunk.substr(end, pageBytes) != zeroPage; end += pageBytes)
            hash.add(std::to_string(offset + end) + ":").add(chunk.substr(end, pageBytes));
        TRY(writeAt(destination, offset + static_cast<int64_t>(start), chunk.substr(start, end - start)));
        start = end + pageBytes;
    }
    return {};
}

/// Copies a sparse file and gives a digest that does not depend on where it has holes.
Result<std::string> copyRam(int source, int destination)
{
    Sha256 hash;
    for (int64_t start = 0, end = 0; (start = lseek(source, end, SEEK_DATA)) >= 0;) {
        start -= start % pageBytes;
        end = (lseek(source, start + pageBytes - 1, SEEK_HOLE) + pageBytes - 1) / pageBytes * pageBytes;
        if (end <= start)
            return refuse("its memory is cut short");
        TRY(FileRange{source, start, end - start}.forEachChunk([&](std::string_view chunk) {
            return copyUsedPages(chunk, std::exchange(start, start + std::ssize(chunk)), destination, hash);
        }));
    }
    return hash.hex();
}

} // namespace

Result<std::shared_ptr<const Template>>
TemplateCache::obtain(const std::string& key, const std::string& image, const Builder& build, int cancelFd)
{
    Holds::Hold hold;
    while (!(hold = m_busyKeys.tryHold(key))) {
        if (waitUntilReadable(cancelFd, 5ms))
            return fail("it was cancelled");
    }
    utimensat(AT_FDCWD, (m_folder / key).c_str(), nullptr, 0); // for eviction
    if (auto remembered = recall(key))
        return remembered;
    if (auto loaded = load(key))
        return loaded;
    TRY(build([&](int ram, int devices) { return save(key, image, ram, devices); }));
    evictFromDisk();
    return load(key);
}

void TemplateCache::discard(const std::string& key)
{
    const Holds::Hold hold = m_busyKeys.tryHold(key);
    const std::scoped_lock lock(m_mutex);
    m_inMemory.remove_if([&](const auto& each) { return each->key == key; });
    if (hold)
        std::ignore = removeTree(m_folder / key);
}

void TemplateCache::discardAllOf(const std::string& image)
{
    for (const std::string& key : listFolder(m_folder).value_or(std::vector<std::string>())) {
        const auto description = jws::verify<Description>(
            readFile(m_folder / key / "template.jws").value_or(""), m_signingKey.publicKey());
        if (description && (description->image == image || description->image.empty()))
            discard(key);
    }
}

std::shared_ptr<const Template> TemplateCache::recall(const std::string& key)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find_if(m_inMemory, [&](const auto& each) { return each->key == key; });
    if (found == m_inMemory.end())
        return nullptr;
    m_inMemory.splice(m_inMemory.begin(), m_inMemory, found);
    return m_inMemory.front();
}

Result<std::shared_ptr<const Template>> TemplateCache::load(const std::string& key)
{
    const Path folder = m_folder / key;
    const std::string token = TRY(readFile(folder / "template.jws"));
    const auto description = TRY(jws::verify<Description>(token, m_signingKey.publicKey()));
    const std::string devices = TRY(readFile(folder / "devices"));

    // What is hashed is the sealed copy's content, so nothing can change between the check and the use.
    auto loaded = std::make_shared<Template>(Template{key, sha256Hex(token)});
    loaded->ram = TRY(makeMemoryFile("mayfly-template-ram", description.ramBytes));
    const std::string ramSha256 = TRY(copyRam(TRY(openFile(folder / "ram")).get(), loaded->ram.get()));
    if (description.key != key || description.ramSha256 != ramSha256 ||
        description.devicesSha256 != sha256Hex(devices))
        return refuse("the template differs from what was signed");
    TRY(sealContent(loaded->ram.get()));
    loaded->devices = TRY(makeSealedMemoryFile("mayfly-template-devices", devices));

    const std::scoped_lock lock(m_mutex);
    m_inMemory.push_front(loaded);
    m_inMemory.resize(std::min(m_inMemory.size(), mostInMemory));
    return loaded;
}

Status TemplateCache::save(const std::string& key, const std::string& image, int ram, int devices)
{
    // No care is taken over a crash: a template that is not whole fails its digests.
    const Path folder = m_folder / key;
    TRY(removeTree(folder));
    TRY(makeFolders(folder));
    const auto write = [&]() -> Status {
        const std::string state = TRY(readFile(pathOfFd(devices)));
        Description description{.key = key, .ramBytes = TRY(sizeOf(ram)), .image = image};
        description.ramSha256 = TRY(copyRam(ram, TRY(openFile(folder / "ram", O_WRONLY | O_CREAT)).get()));
        description.devicesSha256 = sha256Hex(state);
        TRY(writeFile(folder / "devices", state));
        return writeFile(folder / "template.jws", jws::sign(description, m_signingKey));
    };
    Status saved = write().during("cannot save the template");
    if (!saved)
        std::ignore = removeTree(folder);
    return saved;
}

void TemplateCache::evictFromDisk()
{
    std::multimap<std::filesystem::file_time_type, std::string> oldestFirst;
    std::error_code ignored;
    for (const std::string& key : listFolder(m_folder).value_or(std::vector<std::string>()))
        oldestFirst.emplace(std::filesystem::last_write_time(m_folder / key, ignored), key);
    for (; oldestFirst.size() > mostOnDisk; oldestFirst.erase(oldestFirst.begin()))
        discard(oldestFirst.begin()->second);
}

} // namespace mayfly
