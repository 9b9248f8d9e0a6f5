#pragma once

#include "evidence/SavedFilters.h"
#include "ui/Job.h"

#include <QMenu>

namespace mayfly::viewer {

class FilterBar;

/// The home's saved filters and a few that everyone needs, for a filter bar.
class SavedFilterMenu : public QMenu {
    Q_OBJECT

public:
    SavedFilterMenu(const Home& home, FilterBar* bar, QWidget* parent);

    /// The command line may have changed them.
    void reload();
    /// Saving would make a home where there is none.
    void allowSaving(bool allowed);

signals:
    void failed(const mayfly::Error& error);

private:
    void fill(const runs::SavedFilters::ByName& filters);
    void addFilter(const QString& name, const QString& filter);
    void askToSave();
    void forget(const std::string& name);
    void enableSaving();

    runs::SavedFilters m_saved;
    FilterBar* m_bar;
    QAction* m_save;
    QMenu* m_forget;
    bool m_savingAllowed = false;
    ui::Job m_reading;
    ui::Job m_forgetting;
};

} // namespace mayfly::viewer
