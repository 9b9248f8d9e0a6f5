#pragma once

#include "ui/BehaviourFeed.h"

#include <QAbstractItemModel>

#include <set>

namespace mayfly::ui {

struct TraceFilter {
    /// In lower case. An event must mention each.
    std::vector<std::string> words;
    std::optional<Act> act;
    bool withStartUp = false;
    /// In place of the rest: only these positions in the trace.
    std::optional<std::set<int64_t>> only;
};

/// Each process, and under it what it did and whom it started, in the order in which that happened. It takes
/// the trace in slices, so that no length of trace holds the window up.
class TraceModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { What, Detail, Time, ColumnCount };

    /// Of the events taken so far. Forks and exits are part of their process's row, and are not counted.
    struct Tally {
        int64_t total = 0;
        int64_t shown = 0;
        int64_t startUp = 0;
        /// Without start-up that is folded away.
        std::array<int64_t, namesOf(Act()).size()> byAct{};
    };

    TraceModel(const BehaviourFeed& feed, QObject* parent);

    /// Starts again with no rows.
    void setFilter(TraceFilter filter);
    void takeSlice();
    [[nodiscard]] bool isBehind() const { return m_taken < m_feed.behaviour().trace.events.size(); }
    [[nodiscard]] const Tally& tally() const { return m_tally; }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex&) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override;
    [[nodiscard]] QVariant headerData(int column, Qt::Orientation orientation, int role) const override;

private:
    struct Node {
        /// A process's row stands for its first event until it runs a program.
        size_t event = 0;
        std::optional<size_t> process;
        size_t parent = 0;
        int row = 0;
        std::vector<size_t> children;
        /// How many of them the views have been told of.
        int announced = 0;
    };

    void forget();
    void take(size_t position);
    [[nodiscard]] bool passes(size_t position, bool isFolded) const;
    size_t nodeOfProcess(size_t process);
    size_t append(Node node);
    [[nodiscard]] QModelIndex indexOf(size_t node) const;
    [[nodiscard]] size_t eventOf(const Node& node) const;
    [[nodiscard]] QString textOf(const Node& node, int column) const;
    static QString detailOf(const TraceEvent& event);

    const BehaviourFeed& m_feed;
    TraceFilter m_filter;
    /// The first is the root.
    std::vector<Node> m_nodes{1};
    std::unordered_map<size_t, size_t> m_nodesOfProcesses;
    /// Those with children that are not yet announced, parents first.
    std::set<size_t> m_grown;
    size_t m_taken = 0;
    Tally m_tally;
};

} // namespace mayfly::ui
