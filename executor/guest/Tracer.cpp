#include "guest/Tracer.h"

#include "guest/TraceDecoding.h"

#include <bpf/bpf.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

#include <atomic>
#include <cstring>

namespace mayfly::guest {

std::string_view bpfObjectTrace();

namespace {

constexpr size_t mostWaitingNotes = 4096;
constexpr size_t mostRemembered = 65536;

/// On the clock of the kernel's records.
Milliseconds sinceBoot()
{
    return std::chrono::floor<Milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace

Tracer::Tracer(wire::Channel& host)
    : m_host(host)
    , m_hooks(attach())
{
}

Result<Tracer::Hooks> Tracer::attach()
{
    TRY(writeFile("/proc/sys/kernel/pid_max", std::to_string(PidLimit)));
    BpfObject programs = TRY(BpfObject::load(bpfObjectTrace()));
    TRY(programs.attachAll());
    BpfRing ring = TRY(BpfRing::open(TRY(programs.map("records")), std::bind_front(&Tracer::take, this)));
    auto* counters = TRY(programs.share<TraceCounters>(".bss"));
    auto* processes = TRY(programs.share<std::array<__u64, PidLimit>>("processes"));
    return Hooks{std::move(programs), std::move(ring), counters, processes};
}

Status Tracer::begin(const Prepare& order)
{
    if (!order.trace)
        m_hooks = fail("the policy turns tracing off");
    if (!m_hooks)
        return {};
    m_salt = order.entropy.substr(0, 8);
    for (const Decoy& decoy : order.decoys)
        TRY(watch(decoy.path));
    return {};
}

Status Tracer::watch(const std::string& decoy)
{
    m_decoys.push_back({decoy, TRY(openFile(decoy, O_PATH))});
    struct stat status {};
    TRY(checked(fstat(m_decoys.back().hold.get(), &status), "watch " + decoy));
    constexpr int minorBits = 20; // inside the kernel
    const InodeKey key{major(status.st_dev) << minorBits | minor(status.st_dev), status.st_ino};
    const auto number = static_cast<__u32>(m_decoys.size());
    return checked(bpf_map_update_elem(TRY(m_hooks->programs.map("decoys")), &key, &number, BPF_ANY),
                   "watch " + decoy);
}

std::optional<std::string> Tracer::whyUntraced() const
{
    return m_hooks ? std::nullopt : std::optional(m_hooks.error().message);
}

void Tracer::follow(pid_t tool, bool isRehearsal)
{
    m_origin.reset();
    if (!m_hooks)
        return;
    const __u32 number = isRehearsal ? 1U << 31U : 1;
    m_hooks->processes->at(tool) = m_hooks->counters->lastProcess = number;
    add({.process = number, .act = Act::Fork});
}

void Tracer::startClock()
{
    m_origin = sinceBoot();
    if (!m_hooks)
        m_host.post(FromGuest(TraceBatch{.gap = whyUntraced()}));
}

int64_t Tracer::processOf(pid_t pid) const
{
    return m_hooks && pid > 0 && pid < PidLimit ? static_cast<int64_t>(m_hooks->processes->at(pid)) : 0;
}

void Tracer::note(pid_t pid, Act act, std::string subject, std::string detail)
{
    if (!m_hooks)
        return;
    // It waits its turn among the kernel's records, of which the process's fork may be one.
    if (m_notes.size() < mostWaitingNotes)
        m_notes.push_back({msAt(sinceBoot()), processOf(pid), act, std::move(subject), std::move(detail)});
    else
        ++m_batch.lostEvents;
}

void Tracer::relay()
{
    if (!m_hooks)
        return;
    m_bytesTaken = 0;
    if (m_hooks->ring.drain())
        addNotesUpTo(msAt(sinceBoot()));
    m_batch.lostEvents += static_cast<int64_t>(std::atomic_ref(m_hooks->counters->lostRecords).exchange(0));
    if (!m_batch.events.empty() || m_batch.lostEvents > 0)
        postBatch();
}

bool Tracer::take(std::string_view bytes)
{
    TraceRecord record{};
    std::memcpy(&record, bytes.data(), sizeof record);
    const std::string_view text = bytes.substr(sizeof record);
    const int64_t atMs = msAt(Milliseconds(record.nanoseconds / 1'000'000));
    addNotesUpTo(atMs - 1);

    if (record.kind == Moved) {
        TraceEvent departure = departureOf(record, text);
        departure.atMs = atMs;
        add(std::move(departure));
    }
    TraceEvent event = eventOf(record, text);
    event.atMs = atMs;
    if (record.decoy > 0 && event.subject != m_decoys.at(record.decoy - 1).path)
        event.detail = "as " + std::exchange(event.subject, m_decoys.at(record.decoy - 1).path);
    add(std::move(event));
    // More than the ring holds, so it is reached only if the tool goes on filling it from another processor.
    return (m_bytesTaken += bytes.size()) < RingBytes;
}

void Tracer::addNotesUpTo(int64_t atMs)
{
    for (; !m_notes.empty() && m_notes.front().atMs <= atMs; m_notes.pop_front())
        add(std::move(m_notes.front()));
}

void Tracer::add(TraceEvent event)
{
    if (isRepeat(event))
        return;
    constexpr size_t mostBytesBesideText = 48;
    m_batchBytes += event.subject.size() + event.detail.size() + mostBytesBesideText;
    for (const std::string& word : event.command)
        m_batchBytes += word.size() + 2;
    m_batch.events.push_back(std::move(event));
    if (m_batchBytes >= chunkBytes)
        postBatch();
}

/// The kernel leaves out only repeated openings, which are by far the most.
bool Tracer::isRepeat(const TraceEvent& event)
{
    if (m_sent.size() == mostRemembered)
        m_sent.clear();
    const size_t hash = std::hash<std::string>()(m_salt + event.subject + '\0' + event.detail) ^
                        static_cast<size_t>(event.process << 8 | static_cast<int>(event.act));
    return event.act != Act::Execute && !m_sent.insert(hash).second;
}

void Tracer::postBatch()
{
    if (!m_origin)
        return;
    m_batchBytes = 0;
    m_host.post(FromGuest(std::exchange(m_batch, {})));
}

} // namespace mayfly::guest
