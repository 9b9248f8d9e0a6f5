#include "lifecycle/RunBoard.h"

namespace mayfly {

void RunBoard::add(Glance run)
{
    const std::scoped_lock lock(m_mutex);
    m_live.push_front({std::move(run)});
}

void RunBoard::note(const std::string& id, const RunEvent& event)
{
    const std::scoped_lock lock(m_mutex);
    const auto entry = findLive(id);
    if (entry == m_live.end())
        return;
    const auto end = [&] {
        entry->glance.ended = true;
        entry->shownUntil = m_linger;
        m_ended.splice(m_ended.begin(), m_live, entry);
        m_ended.resize(std::min(m_ended.size(), mostEnded));
    };
    const auto noteFindings = [&](const std::optional<std::vector<Finding>>& findings) {
        if (findings && !findings->empty())
            entry->glance.worstFinding = std::ranges::max(*findings, {}, &Finding::severity).severity;
    };
    std::visit(Overloaded{[&](const StateChange& change) { entry->glance.states.push_back(change); },
                          [&](const Usage& sample) { entry->recorder.noteSample(sample); },
                          [&](const BehaviourNews& news) { noteFindings(news.findings); },
                          [&](const RunResult& result) {
                              noteFindings(result.findings);
                              entry->glance.states = result.states;
                              entry->result = result;
                              end();
                          },
                          [&](const Error&) { end(); }, [](const auto&) {}},
               event);
}

void RunBoard::noteCeilings(const std::string& id, const Usage& ceilings)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto entry = findLive(id); entry != m_live.end())
        entry->glance.ceilings = ceilings;
}

Activity RunBoard::look(const std::string& closeUpId)
{
    const std::scoped_lock lock(m_mutex);
    m_ended.remove_if([](const Entry& entry) { return entry.shownUntil.passed(); });
    Activity activity;
    for (const Entries* entries : {&m_live, &m_ended}) {
        for (const Entry& entry : *entries) {
            if (entry.glance.states.empty())
                continue; // not on record
            activity.runs.push_back(entry.glance);
            if (entry.glance.id == closeUpId)
                activity.closeUp = {closeUpId, entry.recorder.recording(), entry.result};
        }
    }
    return activity;
}

RunBoard::Entries::iterator RunBoard::findLive(const std::string& id)
{
    return std::ranges::find_if(m_live, [&](const Entry& entry) { return entry.glance.id == id; });
}

} // namespace mayfly
