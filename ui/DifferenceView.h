#pragma once

#include "behaviour/Difference.h"
#include "ui/Banner.h"
#include "ui/NoticeView.h"

class QTreeView;

namespace mayfly::ui {

class DeedModel;

/// What a newer run did that an older one did not, and then the reverse.
class DifferenceView : public QWidget {
    Q_OBJECT

public:
    DifferenceView();

    /// `older` and `newer` are the tools' names.
    void present(Result<behaviour::Difference> difference, const QString& older, const QString& newer);

private:
    DeedModel* m_model;
    QTreeView* m_table;
    Banner* m_caveats = new Banner("differenceCaveats");
    NoticeView* m_gist = new NoticeView("differenceGist", NoticeView::Form::Line);
    NoticeView* m_nothing = new NoticeView("noDifference", NoticeView::Form::Placard);
};

} // namespace mayfly::ui
