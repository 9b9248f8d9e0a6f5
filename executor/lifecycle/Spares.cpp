#include "lifecycle/Spares.h"

#include "base/ProcFs.h"
#include "lifecycle/Authorization.h"

#include <spdlog/spdlog.h>

namespace mayfly {
namespace {

constexpr size_t runsRemembered = 16;
constexpr Seconds reviewPeriod{5};
constexpr Milliseconds lookForGapPeriod{50};

/// While it starts, a run has work for more than its own vCPUs.
constexpr Milliseconds headStartOfARun{500};

Milliseconds clockOffset()
{
    return std::chrono::round<Milliseconds>(std::chrono::system_clock::now().time_since_epoch() -
                                            Deadline::Clock::now().time_since_epoch());
}

/// An interpreter notes the time at which it starts, and would go on reckoning from that.
bool hasMissedTime(const Spare& spare)
{
    return !spare.forecast.command.empty() && std::chrono::abs(clockOffset() - spare.clockOffset) > 1s;
}

int64_t freeCores(const Admission::Load& load)
{
    return load.queued > 0 ? 0 : std::thread::hardware_concurrency() - load.vcpus;
}

/// Asks again and again, since work that begins meanwhile clears the request.
std::unique_lock<std::mutex> interrupt(std::mutex& workshop, const Event& abandonWork)
{
    std::unique_lock working(workshop, std::defer_lock);
    for (; !working.try_lock(); std::this_thread::sleep_for(2ms))
        abandonWork.raise();
    return working;
}

void bringToFront(std::list<Forecast>& list, const Forecast& forecast, size_t most)
{
    list.remove(forecast);
    list.push_front(forecast);
    list.resize(std::min(list.size(), most));
}

} // namespace

void Spares::open(const Services& services)
{
    m_services = &services;
    if (m_most > 0)
        m_worker = std::jthread(std::bind_front(&Spares::work, this));
}

void Spares::close()
{
    if (!m_worker.joinable())
        return;
    m_worker.request_stop();
    m_news.raise();
    dropAll();
    m_worker.join();
}

Result<std::unique_ptr<Spare>> Spares::take(const Forecast& run, const std::string& runId, int cancelFd)
{
    if (freeCores(m_services->admission.load()) < 1)
        m_abandonWork.raise();
    while (std::unique_ptr<Spare> spare = pick(run)) {
        const Status woken = spare->sandbox->dedicate(runId, cancelFd);
        if (woken)
            return spare;
        spdlog::warn("a spare did not wake: {}", printable(woken.error().message));
        dispose(*spare);
        TRY(m_services->custody.checkOpen()); // it may have been quarantined
        if (waitUntilReadable(cancelFd, 0ms))
            break;
    }
    return std::unique_ptr<Spare>();
}

std::unique_ptr<Spare> Spares::pick(const Forecast& run)
{
    const std::scoped_lock lock(m_mutex);
    m_leaveAloneUntil = headStartOfARun;
    const Forecast alike = run.forAnyCommand();
    const auto fitness = [&](const std::unique_ptr<Spare>& spare) {
        Forecast ofAnyInterpreter = spare->forecast;
        ofAnyInterpreter.interpreter = run.interpreter;
        return hasMissedTime(*spare)      ? 0
               : spare->forecast == run   ? 3
               : spare->forecast == alike ? 2
                                          : static_cast<int>(ofAnyInterpreter == alike);
    };
    const auto best = std::ranges::max_element(m_waiting, {}, fitness);
    if (best == m_waiting.end() || fitness(*best) == 0)
        return nullptr;
    std::unique_ptr<Spare> spare = std::move(*best);
    m_waiting.erase(best);
    return spare;
}

void Spares::expectMoreLike(const Forecast& run)
{
    const std::scoped_lock lock(m_mutex);
    bringToFront(m_wanted, run.forAnyCommand(), m_most);
    // A spare that serves one command is worth having only if that command recurs.
    if (m_most > 1 && contains(m_recentRuns, run))
        bringToFront(m_wanted, run, m_most);
    bringToFront(m_recentRuns, run, runsRemembered);
    m_leaveAloneUntil = 20ms; // for the caller to take its result
    m_news.raise();
}

void Spares::review()
{
    const auto working = interrupt(m_workshop, m_abandonWork);
    dropUseless();
}

void Spares::dropAll()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_wanted.clear();
    }
    const auto working = interrupt(m_workshop, m_abandonWork);
    dropIf([](const Spare&) { return true; });
}

int64_t Spares::ready()
{
    const std::scoped_lock lock(m_mutex);
    return std::ssize(m_waiting);
}

void Spares::work(const std::stop_token& stop)
{
    for (Deadline nextReview = reviewPeriod; !stop.stop_requested();) {
        bool isShort = false;
        try {
            const std::scoped_lock working(m_workshop);
            if (nextReview.passed()) {
                nextReview = reviewPeriod;
                dropUseless();
            }
            if (const std::optional<Forecast> forecast = nextToMake()) {
                if (const Status made = make(*forecast); !made && !m_abandonWork.raised()) {
                    spdlog::info("no spare for {}: {}", forecast->policy, printable(made.error().message));
                    const std::scoped_lock lock(m_mutex);
                    m_wanted.remove(*forecast); // until a run asks again
                }
            }
            const std::scoped_lock lock(m_mutex);
            isShort = firstUnmetWish().has_value();
        } catch (const std::exception& problem) {
            spdlog::error("keeping spares: {}", printable(problem.what())); // recovery proves what that left
        }
        waitUntilReadable(m_news.fd(), isShort ? Deadline(lookForGapPeriod) : nextReview);
        m_news.clear();
    }
}

std::optional<Forecast> Spares::nextToMake()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_leaveAloneUntil.passed() || freeCores(m_services->admission.load()) < 1)
        return std::nullopt;
    m_abandonWork.clear();
    return firstUnmetWish();
}

std::optional<Forecast> Spares::firstUnmetWish() const
{
    for (const Forecast& forecast : m_wanted) {
        if (std::ranges::count(m_waiting, forecast, &Spare::forecast) == 0)
            return forecast;
    }
    return std::nullopt;
}

Status Spares::make(const Forecast& forecast)
{
    dropUseless();
    auto spare = std::make_unique<Spare>(Spare{forecast, TRY(authorityFor(forecast))});
    const Commission commission{std::nullopt, forecast.tenant, spare->authority, m_services->custody,
                                m_abandonWork.fd()};
    spare->memoryMib = m_services->providers.microVm.demandOf(commission).memoryMib;
    if (const std::scoped_lock lock(m_mutex); !hasRoomFor(spare->memoryMib))
        return fail("there is too little free memory");
    if (spare->authority.policy->behaviour.decoys)
        spare->decoys = behaviour::makeDecoys();
    spare->clockOffset = clockOffset();
    spare->sandbox = m_services->providers.microVm.plan(commission);
    if (Status made = spare->sandbox->standBy(
            forecast.interpreter,
            {.command = forecast.command, .environment = forecast.environment, .decoys = spare->decoys});
        !made) {
        dispose(*spare);
        return made;
    }
    const std::scoped_lock lock(m_mutex);
    m_waiting.push_back(std::move(spare));
    return {};
}

Result<Authority> Spares::authorityFor(const Forecast& forecast) const
{
    TRY(m_services->custody.checkOpen());
    const VerifiedPolicy policy = TRY(currentPolicy(*m_services, forecast.policy));
    if (policy.ref().sha256 != forecast.policySha256)
        return fail("the policy has been replaced");
    Authority authority{policy, TRY(m_services->images.open(policy->image))};
    if (forecast.layer)
        authority.layer = TRY(m_services->layers.open(*forecast.layer));
    TRY(checkInForce(*m_services, authority));
    return authority;
}

/// A waiting spare needs little, but each is counted as if its run had begun.
bool Spares::hasRoomFor(int64_t memoryMib) const
{
    for (const std::unique_ptr<Spare>& spare : m_waiting)
        memoryMib += spare->memoryMib;
    const int64_t freeKib =
        procfs::number(readFile("/proc/meminfo").value_or(""), "MemAvailable").value_or(0);
    return memoryMib <=
           std::min(freeKib / 1024, m_hostShare.memoryMib - m_services->admission.load().memoryMib);
}

void Spares::dropUseless()
{
    std::vector<Forecast> toCheck;
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_wanted.empty() && !hasRoomFor(0))
            m_wanted.pop_back();
        toCheck.assign(m_wanted.begin(), m_wanted.end());
    }
    for (const Forecast& forecast : toCheck) {
        if (!authorityFor(forecast)) {
            const std::scoped_lock lock(m_mutex);
            m_wanted.remove(forecast);
        }
    }
    dropIf(
        [this](const Spare& spare) { return !contains(m_wanted, spare.forecast) || hasMissedTime(spare); });
}

void Spares::dropIf(const std::function<bool(const Spare&)>& unwanted)
{
    std::list<std::unique_ptr<Spare>> dropped;
    {
        const std::scoped_lock lock(m_mutex);
        for (std::unique_ptr<Spare>& spare : m_waiting) {
            if (unwanted(*spare))
                dropped.push_back(std::move(spare));
        }
        m_waiting.remove(nullptr);
    }
    for (const std::unique_ptr<Spare>& spare : dropped)
        dispose(*spare);
}

void Spares::dispose(Spare& spare) const
{
    spare.sandbox->terminate();
    // What is not proven absent is in quarantine, or else is left in the ledger for recovery.
    if (const Claim* claim = spare.sandbox->claim())
        std::ignore = m_services->custody.settle(claim->footprint);
}

} // namespace mayfly
