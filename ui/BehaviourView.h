#pragma once

#include "ui/BehaviourFeed.h"

#include <QWidget>

namespace mayfly::ui {

class FindingList;
class NoticeView;
class TracePane;

/// What a tool did: the findings, and beside them the events that they come from.
class BehaviourView : public QWidget {
    Q_OBJECT

public:
    explicit BehaviourView(const BehaviourFeed& feed);

    void beginFiltering();

signals:
    void contactWanted(int64_t number);

protected:
    bool event(QEvent* event) override;

private:
    void showFindings();

    const BehaviourFeed& m_feed;
    FindingList* m_findings;
    NoticeView* m_noFindings;
    TracePane* m_trace;
};

} // namespace mayfly::ui
