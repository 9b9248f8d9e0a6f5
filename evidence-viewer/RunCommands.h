#pragma once

#include "evidence-viewer/RunTableView.h"

namespace mayfly::viewer {

/// The evidence page's commands that act on what it lists. Each is enabled only while it has what it needs.
class RunCommands : public QObject {
    Q_OBJECT

public:
    enum class Group { Open, Export, Keep };

    enum class Needs {
        Nothing,
        /// The home's own evidence is on show, and not a bundle.
        Store,
        Runs,
        RunsOfStore,
        /// It acts on all that are listed, whichever are selected.
        List,
    };

    /// Gets the ids of the runs that it needs, newest first.
    using Handler = std::function<void(const std::vector<std::string>& runIds)>;

    explicit RunCommands(RunTableView& table);

    void add(Group group, QAction* action, Needs needs, Handler handler);
    [[nodiscard]] QList<QAction*> actionsIn(Group group) const;
    [[nodiscard]] QList<QAction*> actionsOnRuns() const;
    void setShowsStore(bool showsStore);

    /// Reading ids blocks, so `then` is called later, unless `job` is given other work first.
    void withSelectedIds(ui::Job& job, Handler then);

signals:
    void failed(const mayfly::Error& error);

private:
    struct Command {
        Group group;
        QAction* action;
        bool needsRuns;
        bool needsStore;
        bool needsList;
    };

    void withIds(std::vector<int64_t> keys, ui::Job& job, Handler then);
    void enable();

    RunTableView& m_table;
    std::vector<Command> m_commands;
    bool m_showsStore = false;
    ui::Job m_preparing;
};

} // namespace mayfly::viewer
