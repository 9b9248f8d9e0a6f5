#pragma once

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace mayfly::ui {

/// Fills a place that has nothing to show yet: says why, and offers the next action.
class Placard : public QWidget {
public:
    /// A null icon takes no room.
    Placard(const QIcon& icon, const QString& title, const QString& explanation);

    void setTitle(const QString& title);
    /// Side by side, below what is there.
    void addButtons(const QList<QWidget*>& buttons);
    void addBelow(QWidget* widget);

private:
    QVBoxLayout* m_column;
    QLabel* m_title;
};

} // namespace mayfly::ui
