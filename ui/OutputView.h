#pragma once

#include "ui/OutputBacklog.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace mayfly::ui {

/// The latest lines of a tool's output, as plain text. Lines of stderr are shaded, and named in the margin.
class OutputView : public QPlainTextEdit {
    Q_OBJECT

public:
    OutputView();

    /// Starts afresh, and shows what arrives there a batch at a time.
    void follow(std::shared_ptr<OutputBacklog> backlog);
    /// Nothing more will arrive. What has arrived is still shown.
    void finish();

    /// Counted from one, over all that the tool printed.
    [[nodiscard]] qint64 lineOf(const QTextCursor& cursor) const;

signals:
    /// How many lines came before the first that is shown.
    void linesOmitted(qint64 count);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showBatch();
    void keepToEnd();
    void append(const std::vector<OutputBacklog::Piece>& pieces);
    void fitMargin();
    void paintMargin();
    [[nodiscard]] QList<QRectF> visibleStderrLines() const;

    QWidget* m_margin = new QWidget(this);
    QTimer m_batchTimer;
    std::shared_ptr<OutputBacklog> m_backlog;
    std::optional<int64_t> m_lastLine;
    bool m_finished = false;
    /// Until the user scrolls away, and again once they scroll back.
    bool m_atEnd = true;
    bool m_scrollingItself = false;
};

} // namespace mayfly::ui
