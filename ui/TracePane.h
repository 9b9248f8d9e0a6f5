#pragma once

#include "ui/NoticeView.h"
#include "ui/TraceModel.h"

#include <QTimer>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QTreeView;

namespace mayfly::ui {

/// The process tree with its filter, and a line on how much could be seen.
class TracePane : public QWidget {
    Q_OBJECT

public:
    explicit TracePane(const BehaviourFeed& feed);

    /// Shows only the events of this finding, or with null whatever passes the filter.
    void narrowTo(const Finding* finding);
    void beginFiltering();
    void clearFilter();

signals:
    void wideningWanted();
    void contactWanted(int64_t number);

protected:
    void showEvent(QShowEvent*) override { catchUp(); }

private:
    void makeFilterBar();
    void makeFindingBar();
    void makeTree();
    void refilter();
    void catchUp();
    void showTally();

    const BehaviourFeed& m_feed;
    TraceModel* m_model;
    std::optional<Finding> m_finding;
    int m_opened = 0;
    QTimer m_nextSlice;

    QWidget* m_filterBar = new QWidget;
    QLineEdit* m_words;
    QComboBox* m_acts;
    QCheckBox* m_startUp;
    QWidget* m_findingBar = new QWidget;
    QPushButton* m_showSent = plainButton("showSent", tr("Show What Was Sent"));
    QTreeView* m_tree;
    NoticeView* m_nothing = new NoticeView("noEvents", NoticeView::Form::Placard);
    NoticeView* m_coverage = new NoticeView("coverage", NoticeView::Form::Line);
    QLabel* m_count = plainLabel("eventCount", {}, Emphasis::Muted);
};

} // namespace mayfly::ui
