#pragma once

#include "evidence/Catalogue.h"
#include "ui/Job.h"

#include <QLineEdit>
#include <QTimer>

class QCompleter;
class QStandardItemModel;

namespace mayfly::viewer {

/// Where a filter is typed. It marks a mistake at once, and offers fields and their values.
class FilterBar : public QLineEdit {
    Q_OBJECT

public:
    FilterBar();

    /// Where values to offer come from.
    void setCatalogue(std::shared_ptr<const runs::Catalogue> catalogue)
    {
        m_catalogue = std::move(catalogue);
    }
    /// Takes effect at once, and can be undone.
    void setFilter(const QString& filter);
    /// The last one that had no mistake.
    [[nodiscard]] const std::string& filter() const { return m_filter; }
    [[nodiscard]] bool hasMistake() const { return m_mistake.has_value(); }

signals:
    void filterChanged();
    /// Empty once there is none.
    void mistakeChanged(const QString& explanation);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What would be written, and what it means.
    using Offers = std::vector<std::pair<std::string, std::string>>;

    void check();
    void apply();
    void suggest();
    void suggestValues(const runs::Field& field, const std::string& beginning);
    void offer(const Offers& offers);
    void accept(const QString& completion);

    std::shared_ptr<const runs::Catalogue> m_catalogue;
    std::string m_filter;
    std::optional<runs::Mistake> m_mistake;
    QTimer m_pause;
    QStandardItemModel* m_offers;
    QCompleter* m_completer;
    /// Where the part that an offer would replace begins.
    int m_completeFrom = 0;
    ui::Job m_lookUp;
};

} // namespace mayfly::viewer
