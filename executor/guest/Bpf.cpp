#include "guest/Bpf.h"

#include <bpf/libbpf.h>
#include <sys/mman.h>

namespace mayfly::guest {

Result<BpfObject> BpfObject::load(std::string_view elf)
{
    BpfObject loaded;
    loaded.m_object.reset(bpf_object__open_mem(elf.data(), elf.size(), nullptr), bpf_object__close);
    if (!loaded.m_object || bpf_object__load(loaded.m_object.get()) < 0)
        return failErrno("cannot load the eBPF programs");
    return loaded;
}

Status BpfObject::attachAll()
{
    for (bpf_program* each = nullptr; (each = bpf_object__next_program(m_object.get(), each));)
        TRY(keep(bpf_program__attach(each), bpf_program__name(each)));
    return {};
}

Status BpfObject::attachToCgroup(const Path& cgroup)
{
    const Fd folder = TRY(openFile(cgroup));
    for (bpf_program* each = nullptr; (each = bpf_object__next_program(m_object.get(), each));)
        TRY(keep(bpf_program__attach_cgroup(each, folder.get()), bpf_program__name(each)));
    return {};
}

Status BpfObject::keep(bpf_link* link, const char* program)
{
    if (!link)
        return failErrno("cannot attach the eBPF program {}", program);
    m_linksAndMappings.emplace_back(link, bpf_link__destroy);
    return {};
}

Result<int> BpfObject::map(const char* name) const
{
    const int fd = bpf_object__find_map_fd_by_name(m_object.get(), name);
    if (fd < 0)
        return fail("there is no eBPF map {}", name);
    return fd;
}

Result<void*> BpfObject::mapMemory(const char* name, size_t bytes)
{
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, TRY(map(name)), 0);
    if (memory == MAP_FAILED)
        return failErrno("cannot share the eBPF map {}", name);
    m_linksAndMappings.emplace_back(memory, [bytes](void* mapped) { munmap(mapped, bytes); });
    return memory;
}

Result<BpfRing> BpfRing::open(int map, Reader reader)
{
    BpfRing ring;
    ring.m_map = map;
    ring.m_reader = std::make_unique<Reader>(std::move(reader));
    const auto onRecord = [](void* context, void* record, size_t size) {
        return (*static_cast<Reader*>(context))({static_cast<const char*>(record), size}) ? 0 : -EAGAIN;
    };
    ring.m_ring.reset(ring_buffer__new(map, onRecord, ring.m_reader.get(), nullptr), ring_buffer__free);
    if (!ring.m_ring)
        return failErrno("cannot read an eBPF ring buffer");
    return ring;
}

bool BpfRing::drain()
{
    return ring_buffer__consume(m_ring.get()) >= 0;
}

} // namespace mayfly::guest
