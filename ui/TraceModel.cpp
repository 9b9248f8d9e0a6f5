#include "ui/TraceModel.h"

#include "base/Text.h"
#include "ui/Controls.h"
#include "ui/StateWords.h"

#include <QFont>

namespace mayfly::ui {
namespace {

constexpr size_t eventsInASlice = 4000;

bool marksALifetime(const TraceEvent& event)
{
    return event.act == Act::Fork || event.act == Act::Exit;
}

std::string subjectOf(const TraceEvent& event)
{
    return event.act == Act::Execute ? behaviour::commandLineOf(event) : event.subject;
}

} // namespace

TraceModel::TraceModel(const BehaviourFeed& feed, QObject* parent)
    : QAbstractItemModel(parent)
    , m_feed(feed)
{
    connect(&feed, &BehaviourFeed::aboutToBeReplaced, this, &TraceModel::forget);
}

void TraceModel::setFilter(TraceFilter filter)
{
    m_filter = std::move(filter);
    forget();
}

void TraceModel::forget()
{
    beginResetModel();
    m_nodes.assign(1, {});
    m_nodesOfProcesses.clear();
    m_taken = 0;
    m_tally = {};
    endResetModel();
}

void TraceModel::takeSlice()
{
    for (const size_t end = m_taken + eventsInASlice; isBehind() && m_taken < end; ++m_taken)
        take(m_taken);
    for (const size_t node : std::exchange(m_grown, {})) {
        const int count = static_cast<int>(m_nodes[node].children.size());
        beginInsertRows(indexOf(node), m_nodes[node].announced, count - 1);
        m_nodes[node].announced = count;
        endInsertRows();
    }
    // Any process may have ended, and any event may have become part of a finding.
    if (const int rows = rowCount({}); rows > 0)
        emit dataChanged(index(0, 0, {}), index(rows - 1, ColumnCount - 1, {}));
}

void TraceModel::take(size_t position)
{
    const TraceEvent& event = m_feed.behaviour().trace.events[position];
    const bool isFolded = event.startUp && !m_filter.withStartUp && !m_feed.concernOfEvent(position);
    const bool isShown = passes(position, isFolded);
    if (!marksALifetime(event)) {
        ++m_tally.total;
        m_tally.shown += isShown ? 1 : 0;
        m_tally.startUp += event.startUp ? 1 : 0;
        m_tally.byAct.at(static_cast<size_t>(event.act)) += isFolded ? 0 : 1;
    }
    if (!isShown)
        return;
    const size_t process = m_feed.tree().positionOf(event.process).value();
    const size_t parent = nodeOfProcess(process);
    if (!marksALifetime(event) && m_feed.tree().processes()[process].started != position)
        append({.event = position, .parent = parent});
}

bool TraceModel::passes(size_t position, bool isFolded) const
{
    if (m_filter.only)
        return m_filter.only->contains(static_cast<int64_t>(position));
    const TraceEvent& event = m_feed.behaviour().trace.events[position];
    const Act act = marksALifetime(event) ? Act::Execute : event.act;
    if (isFolded || m_filter.act.value_or(act) != act)
        return false;
    if (m_filter.words.empty())
        return true;
    const std::string text = lowerCase(subjectOf(event) + ' ' + event.detail);
    return !marksALifetime(event) &&
           std::ranges::all_of(m_filter.words, [&](const std::string& word) { return mentions(text, word); });
}

size_t TraceModel::nodeOfProcess(size_t process)
{
    if (const auto known = m_nodesOfProcesses.find(process); known != m_nodesOfProcesses.end())
        return known->second;
    const behaviour::TracedProcess& traced = m_feed.tree().processes()[process];
    const size_t node =
        append({traced.events.front(), process, traced.parent ? nodeOfProcess(*traced.parent) : 0});
    m_nodesOfProcesses.emplace(process, node);
    return node;
}

size_t TraceModel::append(Node node)
{
    std::vector<size_t>& siblings = m_nodes[node.parent].children;
    node.row = static_cast<int>(siblings.size());
    siblings.push_back(m_nodes.size());
    m_grown.insert(node.parent);
    m_nodes.push_back(std::move(node));
    return m_nodes.size() - 1;
}

QModelIndex TraceModel::indexOf(size_t node) const
{
    return node == 0 ? QModelIndex() : createIndex(m_nodes[node].row, 0, node);
}

QModelIndex TraceModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, m_nodes[parent.internalId()].children[row]);
}

QModelIndex TraceModel::parent(const QModelIndex& child) const
{
    return indexOf(m_nodes[child.internalId()].parent);
}

int TraceModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : m_nodes[parent.internalId()].announced;
}

QVariant TraceModel::headerData(int column, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Processes, and what each did"), tr("Detail"), tr("Time")}.value(column);
}

size_t TraceModel::eventOf(const Node& node) const
{
    return node.process ? m_feed.tree().processes()[*node.process].started.value_or(node.event) : node.event;
}

QVariant TraceModel::data(const QModelIndex& cell, int role) const
{
    if (!cell.isValid())
        return {};
    const Node& node = m_nodes[cell.internalId()];
    const TraceEvent& event = m_feed.behaviour().trace.events[eventOf(node)];
    const std::optional<Concern> concern = m_feed.concernOfEvent(eventOf(node));
    if (role == Qt::DisplayRole)
        return textOf(node, cell.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(breakable(textOf(node, cell.column())));
    if (role == Qt::BackgroundRole)
        return washFor(concern);
    if (role == Qt::ForegroundRole && (cell.column() != What || event.startUp))
        return theme::colour(Colour::Muted);
    if (role == Qt::DecorationRole && cell.column() == What)
        return labelOf(node.process ? Act::Execute : event.act).shape();
    if (role == Qt::DecorationRole && cell.column() == Detail && concern)
        return labelOf(*concern).shape();
    if (role == Qt::FontRole && cell.column() == What && node.process) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return {};
}

QString TraceModel::textOf(const Node& node, int column) const
{
    const Trace& trace = m_feed.behaviour().trace;
    const TraceEvent& event = trace.events[eventOf(node)];
    if (column == Time)
        return briefly(Milliseconds(event.atMs));
    // What was refused, and why, is too long for the narrow column.
    const bool hasLongDetail = event.act == Act::Refused && !event.detail.empty();
    if (column == What && !node.process && hasLongDetail)
        return tr("%1  %2 (%3)").arg(labelOf(event.act).word, shown(event.subject), worded(event.detail));
    if (column == What && !node.process)
        return tr("%1  %2").arg(labelOf(event.act).word, shown(subjectOf(event)));
    if (column == What && event.act == Act::Execute)
        return shown(subjectOf(event));
    if (column == What) {
        const QString name = shown(m_feed.tree().nameOf(event.process, trace));
        return event.act == Act::Fork && event.parent != 0 ? tr("A copy of %1").arg(name) : name;
    }

    QStringList parts;
    if (const auto concern = m_feed.concernOfEvent(eventOf(node)))
        parts << labelOf(*concern).word;
    if (!node.process)
        parts << (hasLongDetail ? QString() : detailOf(event));
    else if (const auto exit = m_feed.tree().processes()[*node.process].exit)
        parts << tr("Ended with %1").arg(worded(trace.events[*exit].detail));
    parts.removeAll(QString());
    return parts.join(", ");
}

QString TraceModel::detailOf(const TraceEvent& event)
{
    // What follows these is a name that the tool chose, which must not pass for the engine's wording.
    for (const auto& [start, words] :
         {std::pair<std::string_view, QString>{"moved from ", tr("moved from %1")},
          {"link to ", tr("link to %1")},
          {"symbolic link to ", tr("symbolic link to %1")}}) {
        if (event.detail.starts_with(start))
            return words.arg(shown(event.detail.substr(start.size())));
    }
    return worded(event.detail);
}

} // namespace mayfly::ui
