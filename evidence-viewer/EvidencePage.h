#pragma once

#include "evidence-viewer/DossierView.h"
#include "evidence-viewer/RunCommands.h"
#include "evidence-viewer/RunFinder.h"
#include "ui/Banner.h"
#include "ui/Hub.h"
#include "ui/Page.h"

#include <QMenu>

namespace mayfly::viewer {

class AuditBar;
class BundleDesk;
class FilterBar;
class Pivots;
class RunList;
class SavedFilterMenu;

/// Runs from outside the home, such as a bundle's.
struct Shelf {
    /// For the banner that stays above them.
    ui::Tone tone{};
    QString heading;
    QString explanation;
    std::shared_ptr<const runs::Catalogue> catalogue;
    DossierReader reader;
};

/// Finds runs, and shows the selected ones in detail. It reads the store itself, so it needs no engine.
class EvidencePage : public ui::Page {
    Q_OBJECT

public:
    explicit EvidencePage(ui::Hub& hub);

    [[nodiscard]] Commands commands() const override;

    /// Needs no home, and makes none.
    void openBundle(const Path& file);
    /// Instead of the home's runs, read-only, until the user closes it.
    void showShelf(Shelf shelf);
    /// Reads any of the listed runs, whether of the home or of a shelf.
    [[nodiscard]] DossierReader reader() const;
    /// For how a command went.
    [[nodiscard]] ui::Banner& news() const { return *m_news; }

protected:
    void showEvent(QShowEvent*) override;
    void hideEvent(QHideEvent*) override;

private:
    /// These are in EvidenceCommands.cpp.
    void addRunCommands();
    void addBundleCommands();
    void addOwnCommands();
    void showContextMenu(const QPoint& where);

    void layOut();
    void connectList();
    void connectFinder();
    void changeShelf(std::optional<Shelf> shelf);
    void reload();
    void find();
    void present(const Inquiry& inquiry, const runs::Hits& hits);
    void setTotal(std::optional<int64_t> total);
    void showSelection();
    void showRun(const std::string& id);
    void selectWantedRun();
    void showCounts();

    ui::Hub& m_hub;
    QAction* m_find;
    QAction* m_clearFilter;
    QAction* m_reload;
    QAction* m_closeDetails;
    QAction* m_closeShelf;
    QAction* m_chooseKeys = nullptr;
    BundleDesk* m_bundles = nullptr;
    FilterBar* m_filterBar;
    SavedFilterMenu* m_savedFilters;
    Pivots* m_pivots;
    QMenu* m_exports = new QMenu(tr("E&xport"), this);
    QMenu* m_keeping = new QMenu(tr("&Holds and Retention"), this);
    RunList* m_list;
    DossierView* m_dossier;
    AuditBar* m_auditBar;
    ui::Banner* m_shelfNews = new ui::Banner("shelfNews");
    ui::Banner* m_damage = new ui::Banner("damageNews");
    ui::Banner* m_news = new ui::Banner("evidenceNews");
    QLabel* m_mistake = ui::plainLabel("filterMistake");
    QLabel* m_counts = ui::plainLabel("runCounts", {}, ui::Emphasis::Muted);

    RunFinder m_finder;
    RunCommands m_commands;
    std::optional<Shelf> m_shelf;
    std::optional<int64_t> m_total;
    /// To be selected once the list has it.
    std::optional<std::string> m_wantedRun;
    ui::Job m_naming;
    ui::Job m_locating;
};

} // namespace mayfly::viewer
