#include "engine/RunDesk.h"

#include "base/MemoryFile.h"
#include "base/Random.h"
#include "evidence/Blobs.h"
#include "evidence/Retention.h"
#include "evidence/RunTable.h"

#include <spdlog/spdlog.h>

namespace mayfly {
namespace {

Result<std::shared_ptr<LiveRun>> makeLiveRun(std::string id, std::string tenant)
{
    return std::make_shared<LiveRun>(std::move(id), std::move(tenant), TRY(makeMemoryFile("mayfly-feed")));
}

} // namespace

Result<Attendance> RunDesk::accept(Submission submission)
{
    // Nothing new starts until what an earlier failure left has been dealt with.
    submission.objection = m_recovery.sweep().during("earlier runs are not reconciled");
    const std::string fingerprint = submission.request.fingerprint(submission.digests.listing);

    const std::scoped_lock lock(m_mutex);
    if (m_closed)
        return fail("the engine is stopping").withCure("Try again.");
    if (auto earlier = TRY(findEarlier(submission, fingerprint)))
        return Attendance{std::move(earlier)};

    const auto live = TRY(makeLiveRun(uniqueId("run"), submission.request.tenant));
    Entry entry{live, submission.objection ? submission.request.idempotencyKey : std::nullopt, fingerprint};
    std::jthread worker(std::bind_front(&RunDesk::perform, this), std::ref(*live), std::move(submission),
                        m_services.holds.tryHold(live->id));
    m_live[live->id] = std::move(entry);
    return Attendance{live, std::move(worker)};
}

void RunDesk::perform(LiveRun& live, Submission submission, Holds::Hold hold)
{
    std::string failure;
    try {
        Run(m_services, live, std::move(submission)).perform();
    } catch (const std::exception& problem) {
        // The run's jail went with its stack. Recovery proves that, and writes its final record.
        spdlog::error("{}: {}", live.id, problem.what());
        failure = problem.what();
    }
    hold.reset();
    live.feed.publish(
        Error{"the engine failed, and cleanup is not proven yet: " + failure}); // unless the feed has ended
    const std::scoped_lock lock(m_mutex);
    m_live.erase(live.id);
    m_runEnded.notify_all();
}

Result<std::shared_ptr<LiveRun>> RunDesk::findEarlier(Submission& submission, const std::string& fingerprint)
{
    const RunRequest& request = submission.request;
    if (!request.idempotencyKey)
        return nullptr;
    using Use = std::optional<runs::KeyUse>;
    Use use = TRY(m_services.store.read<Use>(
        [&](Db& db) { return runs::findKey(db, request.tenant, *request.idempotencyKey); }));
    for (const auto& [id, entry] : m_live) {
        if (!use && entry.key == request.idempotencyKey && entry.live->tenant == request.tenant)
            use = {id, entry.fingerprint};
    }
    if (!use)
        return nullptr;
    if (use->fingerprint != fingerprint) {
        submission.objection =
            refuse("the idempotency key was used for another request, the run {}", use->runId)
                .withCure("Use a new key.");
        return nullptr;
    }
    return m_live.contains(use->runId) ? m_live.at(use->runId).live : replay(use->runId);
}

Result<std::shared_ptr<LiveRun>> RunDesk::replay(const std::string& runId) const
{
    return m_services.store.read<std::shared_ptr<LiveRun>>([&](Db& db) -> Result<std::shared_ptr<LiveRun>> {
        const std::optional<RunResult> result = TRY(runs::find(db, runId, m_services.keys.log));
        if (!result || !result->status)
            return fail("the run {} has this idempotency key, and no final record yet", runId);
        TRY(retention::checkNotExpired(db, *result)
                .during("the run with this idempotency key cannot be replayed"));
        auto finished = TRY(makeLiveRun(runId, result->tenant));
        for (const OutputDigest& output : result->output) {
            TRY(blobs::stream(db, output.sha256, [&](std::string_view part) {
                finished->feed.publish(OutputChunk{output.stream, std::string(part)});
                return Status();
            }));
        }
        finished->feed.publish(*result);
        return finished;
    });
}

std::vector<std::string> RunDesk::cancel(const std::function<bool(const LiveRun&)>& which,
                                         std::string_view reason)
{
    std::unique_lock lock(m_mutex);
    std::vector<std::string> ids;
    for (const auto& [id, entry] : m_live) {
        if (which(*entry.live)) {
            entry.live->cancellation.request(reason);
            ids.push_back(id);
        }
    }
    m_runEnded.wait_for(lock, 10min, [&] {
        return std::ranges::none_of(ids, [&](const auto& id) { return m_live.contains(id); });
    });
    return ids;
}

std::vector<std::string> RunDesk::cancelAll(std::string_view reason)
{
    return cancel([](const LiveRun&) { return true; }, reason);
}

void RunDesk::close()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_closed = true;
    }
    cancelAll("the engine was stopped");
}

} // namespace mayfly
