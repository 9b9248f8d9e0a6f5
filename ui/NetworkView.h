#pragma once

#include "ui/BytesView.h"
#include "ui/ContactModel.h"
#include "ui/NoticeView.h"

#include <QTimer>

class QTreeView;

namespace mayfly::ui {

/// Whom a tool tried to reach, what became of that, and what it sent.
class NetworkView : public QWidget {
    Q_OBJECT

public:
    /// It has a button for each of the actions.
    NetworkView(const BehaviourFeed& feed, const QList<QAction*>& actions);

    void choose(int64_t number);
    /// Null if none is.
    [[nodiscard]] const Contact* chosen() const;

signals:
    void choiceChanged();

protected:
    void showEvent(QShowEvent*) override { catchUp(); }

private:
    QWidget* makeDetails();
    void catchUp();
    void showChosen();
    [[nodiscard]] QString storyOf(const Contact& contact) const;
    [[nodiscard]] QString remarks() const;
    /// One that a finding points to, or else the first.
    [[nodiscard]] int64_t mostTelling() const;

    const BehaviourFeed& m_feed;
    ContactModel* m_model;
    QTreeView* m_table;
    QWidget* m_content = nullptr;
    NoticeView* m_nothing = new NoticeView("noContacts", NoticeView::Form::Placard);
    QLabel* m_story = paragraph("contactStory");
    BytesView* m_sent = new BytesView("sent", tr("What the tool sent"));
    QLabel* m_remarks = paragraph("networkRemarks", {}, Emphasis::Muted);
    /// What the user chose, which outlasts the change from live news to the record.
    std::optional<int64_t> m_wanted;
    bool m_choosing = false;
    std::string m_shownBase64;
    QTimer m_soon;
};

} // namespace mayfly::ui
