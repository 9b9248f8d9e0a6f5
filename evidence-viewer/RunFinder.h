#pragma once

#include "base/Home.h"
#include "evidence-viewer/RunModel.h"

#include <QDeadlineTimer>

namespace mayfly::viewer {

/// Searches a home's store, or another catalogue, off the GUI thread. It checks the store's index against the
/// log in the background, and reads the log itself once the index has failed.
class RunFinder : public QObject {
    Q_OBJECT

public:
    enum class IndexCheck { None, UnderWay, Passed };

    explicit RunFinder(Home home)
        : m_home(std::move(home))
    {
    }

    /// Null for the home's store.
    void lookIn(std::shared_ptr<const runs::Catalogue> catalogue);
    /// `filter` has no mistake.
    void find(const std::string& filter);
    /// The same search again, after any that is under way, so that a busy log cannot starve it.
    void update();
    /// Forgets what it knew of the store.
    void startOver();
    void rest();

    [[nodiscard]] IndexCheck indexCheck() const { return m_indexCheck; }
    /// Why the runs that it finds are salvaged ones.
    [[nodiscard]] std::optional<Error> damage() const { return m_other ? std::nullopt : m_damage; }

signals:
    void found(const mayfly::viewer::Inquiry& inquiry, const mayfly::runs::Hits& hits);
    void storeAbsent();
    /// The next search is of what can be salvaged.
    void storeDamaged(const mayfly::Error& error);
    void failed(const mayfly::Error& error);
    void indexCheckChanged();

private:
    void openStore();
    void search();
    void salvage(const Error& damage);
    void checkIndex();
    void setIndexCheck(IndexCheck check);

    Home m_home;
    std::optional<PublicKey> m_logKey;
    std::shared_ptr<const runs::Catalogue> m_indexed;
    std::shared_ptr<const runs::Catalogue> m_salvaged;
    std::shared_ptr<const runs::Catalogue> m_other;
    std::optional<Error> m_damage;
    std::string m_filter;
    bool m_outdated = false;
    IndexCheck m_indexCheck = IndexCheck::None;
    QDeadlineTimer m_nextCheck;
    ui::Job m_searching;
    ui::Job m_checking;
};

} // namespace mayfly::viewer
