#include "evidence-viewer/SavedFilterMenu.h"

#include "evidence-viewer/FilterBar.h"
#include "ui/FormDialog.h"

namespace mayfly::viewer {

SavedFilterMenu::SavedFilterMenu(const Home& home, FilterBar* bar, QWidget* parent)
    : QMenu(tr("Saved Filters"), parent)
    , m_saved(home)
    , m_bar(bar)
    , m_save(ui::makeAction(bar, "saveFilter", tr("Save This Filter…"), {QKeySequence("Ctrl+D")}))
    , m_forget(new QMenu(tr("Forget"), this))
{
    setObjectName("savedFilters");
    m_forget->setObjectName("forgetFilter");
    setToolTipsVisible(true);
    // Not to this menu, which disconnects itself from each action that `clear` takes out.
    connect(m_save, &QAction::triggered, m_save, [this] { askToSave(); });
    connect(bar, &FilterBar::mistakeChanged, this, &SavedFilterMenu::enableSaving);
    fill({});
    enableSaving();
}

void SavedFilterMenu::allowSaving(bool allowed)
{
    m_savingAllowed = allowed;
    enableSaving();
}

void SavedFilterMenu::enableSaving()
{
    m_save->setEnabled(m_savingAllowed && !m_bar->hasMistake() && !m_bar->text().trimmed().isEmpty());
}

void SavedFilterMenu::reload()
{
    m_reading.start([saved = m_saved] { return saved.all(); },
                    [this](const Result<runs::SavedFilters::ByName>& filters) {
                        filters ? fill(*filters) : emit failed(filters.error());
                    });
}

void SavedFilterMenu::fill(const runs::SavedFilters::ByName& filters)
{
    clear();
    m_forget->clear();
    for (const auto& saved : filters) {
        addFilter(ui::withoutMnemonic(ui::shown(saved.first)), QString::fromStdString(saved.second));
        m_forget->addAction(ui::withoutMnemonic(ui::shown(saved.first)), this,
                            [this, name = saved.first] { forget(name); });
    }
    addSeparator();
    addFilter(tr("Last 24 Hours"), "after:24h");
    addFilter(tr("Refused or Not Proven"), "outcome:fail,error");
    addFilter(tr("Stopped by a Limit"), "status:timed_out,limit_exceeded");
    addFilter(tr("On Hold"), "is:held");
    addSeparator();
    addAction(m_save);
    addMenu(m_forget)->setEnabled(!filters.empty());
}

void SavedFilterMenu::addFilter(const QString& name, const QString& filter)
{
    addAction(name, this, [this, filter] {
        m_bar->setFilter(filter);
    })->setToolTip(ui::plainToolTip(ui::shown(filter.toStdString())));
}

void SavedFilterMenu::askToSave()
{
    auto* dialog = new ui::FormDialog(
        m_bar->window(), "saveFilterDialog", tr("Save this filter"),
        tr("It replaces any of the same name, and also works in “mayfly runs --saved NAME”."), tr("Save"));
    QLineEdit* name = dialog->addLine("filterName", tr("Name"));
    QLineEdit* filter = dialog->addLine("filterToSave", tr("Filter"), m_bar->text());
    connect(dialog, &ui::FormDialog::submitted, this, [=, this] {
        dialog->attempt([saved = m_saved, title = name->text().trimmed().toStdString(),
                         words = filter->text().toStdString()] { return saved.save(title, words); },
                        [this](const Status&) { reload(); });
    });
    dialog->open();
}

void SavedFilterMenu::forget(const std::string& name)
{
    m_forgetting.start([saved = m_saved, name] { return saved.remove(name); },
                       [this](const Status& removed) { removed ? reload() : emit failed(removed.error()); });
}

} // namespace mayfly::viewer
