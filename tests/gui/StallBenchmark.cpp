#include "RunPageDriver.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTimer>

namespace mayfly {

/// Times how late a 5 ms timer fires on the GUI thread, which is how long a key or a click would have waited.
class StallBenchmark : public RunPageDriver {
    Q_OBJECT

private slots:
    void init()
    {
        if (std::exchange(m_isPrepared, true))
            return;
        QVERIFY(writeFile(m_home->home().settings(), R"({"tenant_concurrency": 8, "vcpus": 8})"));
        signRoomyPolicy();
    }

    void flood_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("terminal");
        QTest::newRow("short lines") << "timeout 10 yes | head -c 200M" << false;
        QTest::newRow("both streams in turn")
            << "timeout 10 bash -c 'while :; do echo out; echo err >&2; done'" << false;
        QTest::newRow("one endless line") << "timeout 10 tr '\\0' x </dev/zero | head -c 200M" << false;
        QTest::newRow("random bytes") << "timeout 10 head -c 200M /dev/urandom" << false;
        QTest::newRow("terminal, short lines") << "timeout --foreground 10 yes" << true;
        QTest::newRow("terminal, random bytes")
            << "timeout --foreground 10 head -c 200M /dev/urandom" << true;
    }

    void flood()
    {
        QFETCH(QString, script);
        QFETCH(bool, terminal);
        openAndSettle();
        drop(save("flood.sh", script.toStdString()));
        if (terminal)
            click("wantTerminal");
        measure([&] {
            click("runButton");
            idleUntil([&] { return hasEnded(); });
            if (!terminal) {
                choose("find");
                QTest::keyClicks(find("findText"), "absent", {}, 100);
            }
        });
        fmt::print("    {} of output\n", sizeInWords(newestRun().usage.outputBytes));
    }

    void longTrace_data()
    {
        QTest::addColumn<bool>("live");
        QTest::newRow("50,000 events, watched live") << true;
        QTest::newRow("50,000 events, loaded at once") << false;
    }

    void longTrace()
    {
        QFETCH(bool, live);
        openAndSettle();
        drop(save("busy.py", "import os\nfor n in range(25000):\n"
                             "    open(f'/tmp/f{n}', 'w').close(); os.remove(f'/tmp/f{n}')\n"));
        const auto hasShownAll = [&] {
            return news("coverage").startsWith("Trace") &&
                   text("eventCount").contains(QRegularExpression(R"(of 5\d\D?\d{3} )"));
        };
        measure([&] {
            click("runButton");
            AWAIT(live || hasEnded());
            turnTo("views", "Behaviour");
            AWAIT(hasShownAll());
            QTest::keyClicks(find("eventFilter"), "tmp f1", {}, 100);
            AWAIT(hasShownAll());
        });
    }

    void eightLiveRuns_data()
    {
        QTest::addColumn<bool>("inABurst");
        QTest::newRow("eight runs, started one after another") << false;
        QTest::newRow("eight runs, all booting at once") << true;
    }

    /// Half of the time on the Run page, and half on the Monitor.
    void eightLiveRuns()
    {
        QFETCH(bool, inABurst);
        openAndSettle();
        drop(save("chatter.sh", "while :; do printf '%s\\n' {1..20}; read -t 0.1 <> <(:); done"));
        measure([&] {
            for (int run = 0; run < 8; ++run) {
                click("runButton");
                idleUntil([&] { return inABurst || !output().isEmpty(); });
            }
            idleUntil([&] { return text("load").contains("8 running") && !output().isEmpty(); });
            idle(10s);
            choose("goToMonitor");
            idle(10s);
            QVERIFY(text("load").contains("8 running"));
        });
    }

private:
    /// QTest's own waits sleep and search the window in turn, and both would count as stalls.
    static void idle(Milliseconds time)
    {
        QEventLoop loop;
        QTimer::singleShot(time, &loop, &QEventLoop::quit);
        loop.exec();
    }

    static void idleUntil(const std::function<bool()>& isMet)
    {
        const Deadline deadline = Milliseconds(patienceMs());
        do
            idle(500ms);
        while (!isMet() && !deadline.passed());
        QVERIFY(!deadline.passed());
    }

    void openAndSettle()
    {
        open();
        AWAIT(choosePolicy("roomy") && text("load").contains("0 running") && !text("accelerator").isEmpty() &&
              !text("accelerator").endsWith(u'…'));
    }

    /// The rest of a stall is time spent waiting for a processor.
    static Milliseconds threadCpuTime()
    {
        timespec used{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
        return Milliseconds(used.tv_sec * 1000 + used.tv_nsec / 1'000'000);
    }

    static void measure(const std::function<void()>& work)
    {
        constexpr int periodMs = 5;
        std::vector<qint64> stalls;
        Milliseconds longestWork{};
        auto workAtTick = threadCpuTime();
        QElapsedTimer sinceTick;
        QTimer ticks;
        ticks.setTimerType(Qt::PreciseTimer);
        connect(&ticks, &QTimer::timeout, [&] {
            stalls.push_back(sinceTick.restart() - periodMs);
            const auto before = std::exchange(workAtTick, threadCpuTime());
            longestWork = std::max(longestWork, workAtTick - before);
        });
        sinceTick.start();
        ticks.start(periodMs);
        work();
        QVERIFY(!stalls.empty());
        std::ranges::sort(stalls);
        const char* row = QTest::currentDataTag();
        fmt::print("{}: longest stall {} ms, 99th percentile {} ms, {} over 100 ms, in {} ticks; longest "
                   "work {} ms\n",
                   row ? row : QTest::currentTestFunction(), stalls.back(),
                   stalls.at(stalls.size() * 99 / 100), stalls.end() - std::ranges::upper_bound(stalls, 100),
                   stalls.size(), longestWork.count());
        QVERIFY(stalls.back() <= 100);
    }

    bool m_isPrepared = false;
};

static const Registration<StallBenchmark> stallSuite;

} // namespace mayfly

#include "StallBenchmark.moc"
