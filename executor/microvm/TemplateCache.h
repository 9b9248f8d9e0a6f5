#pragma once

#include "base/Files.h"
#include "lifecycle/Holds.h"
#include "trust/Keys.h"

#include <list>

namespace mayfly {

/// A guest at the moment before it learns of any run. Both files are sealed.
struct Template {
    std::string key;
    /// Of its signed description.
    std::string sha256;
    Fd ram;
    Fd devices;
};

/// Templates on disk, signed, and the most recently used of them in memory. Safe to share between threads.
class TemplateCache {
public:
    static constexpr size_t mostOnDisk = 8;
    static constexpr size_t mostInMemory = 3;

    /// Takes the files of a VM that has ended.
    using Saver = std::function<Status(int ram, int devices)>;
    using Builder = std::function<Status(const Saver&)>;

    TemplateCache(Path folder, PrivateKey signingKey)
        : m_folder(std::move(folder))
        , m_signingKey(std::move(signingKey))
    {
    }

    /// One that is missing, or differs on disk from what was signed, is built again.
    Result<std::shared_ptr<const Template>> obtain(const std::string& key, const std::string& image,
                                                   const Builder& build, int cancelFd);
    void discard(const std::string& key);
    /// Also discards any that does not say which image it is of.
    void discardAllOf(const std::string& image);

private:
    std::shared_ptr<const Template> recall(const std::string& key);
    Result<std::shared_ptr<const Template>> load(const std::string& key);
    Status save(const std::string& key, const std::string& image, int ram, int devices);
    void evictFromDisk();

    Path m_folder;
    PrivateKey m_signingKey;
    Holds m_busyKeys;
    std::mutex m_mutex;
    /// Most recently used first.
    std::list<std::shared_ptr<const Template>> m_inMemory;
};

} // namespace mayfly
