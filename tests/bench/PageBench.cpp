#include "console/MainWindow.h"
#include "evidence-viewer/FilterBar.h"
#include "evidence-viewer/RunTableView.h"
#include "ui/Theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>

namespace mayfly {
namespace {

constexpr int rounds = 9;

/// The real window, on a generated store.
class TimedWindow {
public:
    using Microseconds = std::map<std::string, std::vector<int64_t>>;

    TimedWindow(const Home& home, Microseconds& times)
        : m_window(home)
        , m_times(times)
    {
        m_window.show();
        for (const Deadline settled = 300ms; !settled.passed();)
            QApplication::processEvents();
    }

    void goThroughSteps(int round)
    {
        time("Opening the page", [this] { m_window.findChild<QAction*>("goToEvidence")->trigger(); });
        filter("A common value", "status:succeeded");
        // Among executed runs, whose records have their full size, and to rows that were never read.
        QScrollBar* bar = m_list->verticalScrollBar();
        time("Scrolling a page", [&] { bar->setValue(bar->value() + 2 * bar->pageStep()); });
        time("Scrolling far", [&] { bar->setValue(bar->maximum() / rounds * (round + 1)); });
        filter("A rare value", fmt::format("task:ticket-{}", (round + 1) * 25), true);
        filter("Three fields and a period", "tenant:local not policy:nightly tool:*.py after:300d");
        filter("Free text", "invoice");
    }

private:
    void filter(const std::string& step, const std::string& words, bool isRare = false)
    {
        m_filter = words;
        time(step,
             [&] { m_window.findChild<viewer::FilterBar*>()->setFilter(QString::fromStdString(words)); });
        if (isRare && m_list->runs().rowCount() > 4)
            qFatal("%s is not rare", words.c_str());
    }

    /// Until the list, its counts and its histogram are there, and each visible row is proven and drawn.
    void time(const std::string& step, const std::function<void()>& act)
    {
        QElapsedTimer timer;
        timer.start();
        act();
        for (const Deadline patience = 1min; !isComplete();
             QApplication::processEvents(QEventLoop::WaitForMoreEvents)) {
            if (patience.passed())
                qFatal("%s never finished", step.c_str());
        }
        m_window.repaint();
        m_times[step].push_back(timer.nsecsElapsed() / 1000);
    }

    [[nodiscard]] bool isComplete() const
    {
        const viewer::RunModel& model = m_list->runs();
        if (model.rowCount() == 0 || model.inquiry().filter != m_filter || m_list->rowAt(0) < 0)
            return false;
        const int bottom = m_list->rowAt(m_list->viewport()->height() - 1);
        for (int row = m_list->rowAt(0); row <= (bottom < 0 ? model.rowCount() - 1 : bottom); ++row) {
            const runs::Listed* run = model.runAt(row);
            if (!run)
                return false;
            if (run->unverified)
                qFatal("a run is unverified: %s", run->unverified->c_str());
        }
        return true;
    }

    MainWindow m_window;
    Microseconds& m_times;
    viewer::RunTableView* m_list = m_window.findChild<viewer::RunTableView*>();
    std::string m_filter;
};

} // namespace
} // namespace mayfly

/// page-bench HOME: prints each step's times as JSON.
int main(int count, char** words)
{
    using namespace mayfly;
    const QApplication application(count, words);
    ui::theme::apply(ui::theme::Scheme::Light);
    TimedWindow::Microseconds times;
    for (int round = 0; round < rounds; ++round)
        TimedWindow(Home(words[1]), times).goThroughSteps(round);
    fmt::print("{}\n", json::encode(times));
    std::ignore = std::fflush(nullptr);
    // As in the console, an abandoned task may still be at work.
    std::quick_exit(0);
}
