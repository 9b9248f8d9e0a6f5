#pragma once

#include "report/Report.h"
#include "ui/FormDialog.h"

class QButtonGroup;

namespace mayfly::viewer {

/// Asks for a report's format and file, and writes it. It tells `news` how that went.
class ReportDialog : public ui::FormDialog {
    Q_OBJECT

public:
    ReportDialog(QWidget* parent, report::Order order, ui::Banner& news);

private:
    void chooseFile();
    void write(const Path& file);
    void announce(const Path& file, const report::Tally& tally);

    report::Order m_order;
    ui::Banner& m_news;
    QButtonGroup* m_formats;
    QLabel* m_progress = ui::plainLabel("reportProgress", {}, ui::Emphasis::Muted);
};

} // namespace mayfly::viewer
