#include "behaviour/ProcessTree.h"

#include "base/Text.h"

namespace mayfly::behaviour {
namespace {

std::string_view lastPartOf(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

std::string asShellWord(const std::string& word)
{
    if (!word.empty() && word.find_first_of(" '\"") == std::string::npos)
        return word;
    std::string quoted = "'";
    for (const char letter : word)
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + "'";
}

} // namespace

void ProcessTree::catchUp(const Trace& trace)
{
    for (; m_eventsTaken < trace.events.size(); ++m_eventsTaken) {
        const TraceEvent& event = trace.events[m_eventsTaken];
        TracedProcess& process = processOf(event);
        process.events.push_back(m_eventsTaken);
        if (event.act == Act::Execute) {
            process.started = process.started.value_or(m_eventsTaken);
            process.running = m_eventsTaken;
        } else if (event.act == Act::Exit) {
            process.exit = m_eventsTaken;
        }
    }
}

TracedProcess& ProcessTree::processOf(const TraceEvent& event)
{
    if (const auto known = positionOf(event.process))
        return m_processes[*known];
    TracedProcess process{event.process};
    if (const auto maker = event.act == Act::Fork ? positionOf(event.parent) : std::nullopt) {
        process.running = m_processes[*maker].running;
        process.parent = m_processes[*maker].depth < deepest ? maker : m_processes[*maker].parent;
    }
    if (process.parent) {
        process.depth = m_processes[*process.parent].depth + 1;
        m_processes[*process.parent].children.push_back(m_processes.size());
    }
    m_positions.emplace(event.process, m_processes.size());
    return m_processes.emplace_back(std::move(process));
}

std::optional<size_t> ProcessTree::positionOf(int64_t number) const
{
    const auto found = m_positions.find(number);
    return found == m_positions.end() ? std::nullopt : std::optional(found->second);
}

std::string ProcessTree::nameOf(int64_t number, const Trace& trace) const
{
    const auto position = positionOf(number);
    const auto running = position ? m_processes[*position].running : std::nullopt;
    return running ? std::string(lastPartOf(trace.events.at(*running).subject))
                   : fmt::format("process {}", number);
}

std::string commandLineOf(const TraceEvent& execute)
{
    std::vector<std::string> words = execute.command;
    words.resize(std::max<size_t>(words.size(), 1));
    if (lastPartOf(words.front()) != lastPartOf(execute.subject))
        words.front() = execute.subject;
    std::ranges::transform(words, words.begin(), asShellWord);
    return join(words, " ");
}

} // namespace mayfly::behaviour
