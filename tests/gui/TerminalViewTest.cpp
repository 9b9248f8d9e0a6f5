#include "ui/TerminalView.h"
#include "WindowTest.h"
#include "ui/Theme.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QScrollBar>
#include <QVBoxLayout>

namespace mayfly {

/// The widget by itself, beside a field and a shortcut that compete for its keys.
class TerminalViewTest : public QObject {
    Q_OBJECT

    void show(std::string_view output)
    {
        m_view->feed(output);
        QTRY_VERIFY_WITH_TIMEOUT(!m_view->isCatchingUp(), WindowTest::patienceMs());
    }

    std::optional<QWidget> m_frame;
    ui::TerminalView* m_view = nullptr;
    QLineEdit* m_neighbour = nullptr;
    std::string m_typed;

private slots:
    void init()
    {
        m_typed.clear();
        auto* layout = new QVBoxLayout(&m_frame.emplace());
        layout->addWidget(m_view = new ui::TerminalView);
        layout->addWidget(m_neighbour = new QLineEdit);
        connect(m_view, &ui::TerminalView::typed, this,
                [this](const std::string& bytes) { m_typed += bytes; });
        m_frame->addAction("Close", Qt::CTRL | Qt::Key_W, &*m_frame, &QWidget::close);
        m_frame->resize(800, 420);
        m_frame->show();
        m_frame->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&*m_frame, WindowTest::patienceMs()));
        m_view->setFocus();
    }

    void cleanup() { m_frame.reset(); }

    void givesTheToolEveryKeyButTheOneThatLeaves()
    {
        QTest::keyClicks(m_view, "ls");
        for (const Qt::Key key :
             {Qt::Key_Tab, Qt::Key_Up, Qt::Key_Backspace, Qt::Key_Escape, Qt::Key_F5, Qt::Key_Return})
            QTest::keyClick(m_view, key);
        QTest::keyClick(m_view, Qt::Key_C, Qt::ControlModifier);
        QTest::keyClick(m_view, Qt::Key_W, Qt::ControlModifier);
        QTest::keyClick(m_view, 'b', Qt::AltModifier);
        QCOMPARE(m_typed, "ls\t\x1b[A\x7f\x1b\x1b[15~\r\x03\x17\033b");
        QVERIFY(m_view->hasFocus() && m_frame->isVisible());
        QTest::keyClick(m_view, Qt::Key_Escape, Qt::ShiftModifier);
        QVERIFY(m_neighbour->hasFocus());
    }

    void letsOnlyTheUserAtTheClipboard()
    {
        QApplication::clipboard()->setText("mine");
        show("\x1b]52;c;dGhlaXJz\a\x1b]52;c;?\a\x1b]0;theirs\a\x1b[21tword /etc/passwd");
        QCOMPARE(QApplication::clipboard()->text(), "mine");
        QCOMPARE(m_frame->windowTitle(), "");
        QCOMPARE(m_typed, "");

        const QPoint inPath(m_view->fontMetrics().horizontalAdvance("word /etc"), 12);
        QTest::mouseDClick(m_view->viewport(), Qt::LeftButton, {}, inPath);
        QTest::keyClick(m_view, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClick(m_view, Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(m_typed, "/etc/passwd");

        QTest::mousePress(m_view->viewport(), Qt::LeftButton, {}, {7, 12});
        QTest::mouseMove(m_view->viewport(), {700, 12});
        QTest::mouseRelease(m_view->viewport(), Qt::LeftButton, {}, {700, 12});
        QCOMPARE(m_view->selectedText(), "word /etc/passwd");

        m_typed.clear();
        show("\x1b[?1000;1006h");
        QTest::mouseClick(m_view->viewport(), Qt::LeftButton, {}, {8, 8});
        QCOMPARE(m_typed, "\x1b[<0;1;1M\x1b[<0;1;1m");
    }

    void staysWhereTheUserScrolledTo()
    {
        const QScrollBar* bar = m_view->verticalScrollBar();
        show(std::string(200, '\n'));
        QTRY_VERIFY(bar->value() > 100);
        QTest::keyClick(m_view, Qt::Key_PageUp, Qt::ShiftModifier);
        const int place = bar->value();
        show(std::string(200, '\n'));
        QTRY_VERIFY(bar->maximum() > 300);
        QCOMPARE(bar->value(), place);
        QTest::keyClick(m_view, 'x');
        QCOMPARE(bar->value(), bar->maximum());
    }

    void followsItsSizeUnlessItReplays()
    {
        TerminalSize told;
        connect(m_view, &ui::TerminalView::resized, &*m_frame, [&told](TerminalSize size) { told = size; });
        const TerminalSize before = m_view->terminalSize();
        m_frame->resize(400, 200);
        QTRY_VERIFY(m_view->terminalSize().columns < before.columns);
        QVERIFY(told == m_view->terminalSize());

        m_view->setReadOnly(true);
        m_view->fixTerminalSize({4, 3});
        m_view->feed("\x1b[99Ca\r\n");
        m_view->fixTerminalSize({6, 3});
        show("\x1b[99Cb\x1b[6n");
        QTest::keyClick(m_view, Qt::Key_Tab);
        QCOMPARE(m_view->text(), "   a\n     b");
        QVERIFY(m_typed.empty() && m_neighbour->hasFocus());
    }

    void drawsNamedColoursToSuitEachTheme()
    {
        show("\x1b[31m██\x1b[0m ");
        for (int colour = 0; colour < 16; ++colour)
            show(fmt::format("\x1b[38;5;{0}mc{0} \x1b[0;48;5;{0}m {0} \x1b[0m{1}", colour,
                             colour % 8 == 7 ? "\r\n" : " "));
        show("\x1b[1mbold\x1b[0m \x1b[3mitalic\x1b[0m \x1b[4munder\x1b[0m \x1b[9mstrike\x1b[0m "
             "\x1b[7mreverse\x1b[0m "
             "e\u0301 漢字|\r\n\x1b(0lqqk\r\nx  x\r\nmqqj\x1b(B \x1b[37;44m white on blue \x1b[30;42m black "
             "on green \x1b[0m$ ");
        for (const auto scheme : {ui::theme::Scheme::Dark, ui::theme::Scheme::Light}) {
            ui::theme::apply(scheme);
            const QImage picture = m_view->grab().toImage();
            QCOMPARE(picture.pixelColor(10, 12), ui::theme::terminalColour(1, true));
            QCOMPARE(picture.pixelColor(300, 300), ui::theme::colour(ui::Colour::Surface));
        }
    }
};

static const Registration<TerminalViewTest> terminalViewSuite;

} // namespace mayfly

#include "TerminalViewTest.moc"
