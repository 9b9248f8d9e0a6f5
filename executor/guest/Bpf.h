#pragma once

#include "base/Files.h"

#include <memory>

struct bpf_link;
struct bpf_object;
struct ring_buffer;

namespace mayfly::guest {

/// The programs and maps of one compiled .bpf.c file, in the kernel. Destroying it detaches the programs.
class BpfObject {
public:
    static Result<BpfObject> load(std::string_view elf);

    /// Attaches each program to the hook that its section names.
    Status attachAll();
    Status attachToCgroup(const Path& cgroup);

    /// The map's descriptor, which lasts as long as this object.
    [[nodiscard]] Result<int> map(const char* name) const;

    /// The memory of a mappable map, which the programs see too. Zeroed global variables are in ".bss".
    template <class Value>
    Result<Value*> share(const char* name)
    {
        return static_cast<Value*>(TRY(mapMemory(name, sizeof(Value))));
    }

private:
    Status keep(bpf_link* link, const char* program);
    Result<void*> mapMemory(const char* name, size_t bytes);

    std::shared_ptr<bpf_object> m_object;
    std::vector<std::shared_ptr<void>> m_linksAndMappings;
};

/// The reading end of a ring buffer map.
class BpfRing {
public:
    /// Returns false to leave the later records for the next `drain`.
    using Reader = std::function<bool(std::string_view record)>;

    static Result<BpfRing> open(int map, Reader reader);

    /// Readable while there are records. Only a record that asks for it wakes a waiting reader.
    [[nodiscard]] int fd() const { return m_map; }
    /// True if it left no record behind.
    bool drain();

private:
    int m_map = -1;
    std::unique_ptr<Reader> m_reader;
    std::shared_ptr<ring_buffer> m_ring;
};

} // namespace mayfly::guest
