#include "evidence-viewer/RunFinder.h"

#include "evidence/RunIndex.h"
#include "trust/KeyFolder.h"

#include <sys/resource.h>
#include <unistd.h>

namespace mayfly::viewer {

void RunFinder::lookIn(std::shared_ptr<const runs::Catalogue> catalogue)
{
    rest();
    m_other = std::move(catalogue);
}

void RunFinder::find(const std::string& filter)
{
    m_filter = filter;
    search();
    checkIndex();
}

void RunFinder::update()
{
    if (m_searching.isBusy())
        m_outdated = true;
    else if (!m_other)
        search();
}

void RunFinder::startOver()
{
    rest();
    m_salvaged.reset();
    m_damage.reset();
    m_nextCheck = {};
    setIndexCheck(IndexCheck::None);
}

void RunFinder::rest()
{
    m_searching.abandon();
    m_checking.abandon();
    if (m_indexCheck == IndexCheck::UnderWay)
        setIndexCheck(IndexCheck::None);
}

void RunFinder::openStore()
{
    m_searching.start(
        [home = m_home]() -> Result<std::optional<PublicKey>> {
            if (!isPresent(home.evidence()))
                return std::nullopt;
            return TRY(KeyFolder(home.keys()).publicKey(KeyRole::Log));
        },
        [this](const Result<std::optional<PublicKey>>& logKey) {
            if (!logKey)
                return emit failed(logKey.error());
            if (!*logKey)
                return emit storeAbsent();
            m_logKey = *logKey;
            m_indexed = runs::indexedCatalogue(m_home.evidence(), *m_logKey);
            find(m_filter);
        });
}

void RunFinder::search()
{
    m_outdated = false;
    // Parsed anew each time, since it may say "the last hour".
    const Inquiry inquiry{m_other      ? m_other
                          : m_salvaged ? m_salvaged
                                       : m_indexed,
                          runs::Search::parse(m_filter).value(), m_filter};
    if (!inquiry.catalogue)
        return openStore();
    m_searching.start(
        [inquiry](const ui::Task::Link& link) {
            return inquiry.catalogue->find(inquiry.search, link.stopToken());
        },
        [this, inquiry](const Result<runs::Hits>& hits) {
            if (!hits)
                return inquiry.catalogue == m_indexed ? salvage(hits.error()) : emit failed(hits.error());
            if (m_outdated)
                search();
            emit found(inquiry, *hits);
        });
}

void RunFinder::salvage(const Error& damage)
{
    m_checking.abandon();
    m_damage = damage;
    m_salvaged = runs::salvagedCatalogue(m_home.evidence(), *m_logKey);
    setIndexCheck(IndexCheck::None);
    emit storeDamaged(damage);
    search();
}

void RunFinder::checkIndex()
{
    if (m_other || m_salvaged || !m_indexed || m_checking.isBusy() || !m_nextCheck.hasExpired())
        return;
    setIndexCheck(IndexCheck::UnderWay);
    m_checking.start(
        [store = m_home.evidence()](const ui::Task::Link& link) {
            setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), 10); // on Linux, of this thread alone
            return readStore(store, [&](Db& db) -> Status {
                TRY(runs::index::checkHidesNothing(db, INT64_MAX, link.stopToken()));
                return {};
            });
        },
        [this, watch = Stopwatch()](const Status& sound) {
            if (!sound)
                return salvage(sound.error());
            // A small store is checked with each search. A large one gets a twentieth of the time.
            m_nextCheck.setRemainingTime(watch.elapsedMs() < 1000 ? 0 : watch.elapsedMs() * 20);
            setIndexCheck(IndexCheck::Passed);
        });
}

void RunFinder::setIndexCheck(IndexCheck check)
{
    m_indexCheck = check;
    emit indexCheckChanged();
}

} // namespace mayfly::viewer
