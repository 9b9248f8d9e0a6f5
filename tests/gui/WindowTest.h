#pragma once

#include "ScratchHome.h"
#include "console/MainWindow.h"

#include <QTest>

#include <map>

/// The timeout only bounds a failure, so it allows for emulated VMs on a busy machine.
#define AWAIT(...)                                                                                           \
    do {                                                                                                     \
        const bool met = QTest::qWaitFor([&]() -> bool { return __VA_ARGS__; }, WindowTest::patienceMs());   \
        if (!QTest::qVerify(met, #__VA_ARGS__, met ? "" : qPrintable(onScreen()), __FILE__, __LINE__))       \
            return;                                                                                          \
    } while (false)

/// Skips the function, or its row, unless the run is thorough.
#define THOROUGH_ONLY()                                                                                      \
    do {                                                                                                     \
        if (!WindowTest::isThorough())                                                                       \
            QSKIP("only `tests/run --thorough` runs it");                                                    \
    } while (false)

namespace mayfly {

/// Drives the real window, on a home and an engine of the suite's own, by object name.
class WindowTest : public QObject {
    Q_OBJECT

public:
    using Suites = std::map<std::string, std::unique_ptr<QObject> (*)()>;
    static Suites& suites();

    /// MAYFLY_TEST_PATIENCE seconds, or two minutes.
    static int patienceMs();
    static bool isThorough() { return !qEnvironmentVariableIsEmpty("MAYFLY_THOROUGH"); }

protected slots:
    void initTestCase();
    void cleanup();
    void cleanupTestCase() { m_home.reset(); }

protected:
    void open() { open(*m_home); }
    void open(const ScratchHome& scratch);
    void drop(const Path& path);

    /// Writes a file into the suite's home.
    Path save(const std::string& name, std::string_view content);
    /// Runs the real command line on the suite's home, while the window goes on. Gives its stdout.
    QString mayfly(const QStringList& arguments);

    /// One that is on screen if there is one, or else the first. Null if there is none.
    [[nodiscard]] QObject* search(const char* name, const QMetaObject& type) const;

    template <class Object = QWidget>
    Object* find(const char* name) const
    {
        QObject* found = search(name, Object::staticMetaObject);
        if (!found)
            qFatal("the window has no %s", name);
        return static_cast<Object*>(found);
    }

    [[nodiscard]] bool shows(const char* name) const;
    void click(const char* button) const;
    /// As from the menu bar, so it fails unless the command is there and enabled.
    void choose(const char* command) const;
    /// To the tab whose title begins so. False if there is none.
    bool turnTo(const char* tabs, const QString& title);
    /// Makes current the first row whose text begins so.
    void chooseRow(const char* view, const QString& text) const;
    /// Answers the file dialog that is open.
    void pick(const Path& path);
    [[nodiscard]] QString text(const char* label) const;
    /// "heading: explanation", or nothing if the banner is hidden.
    [[nodiscard]] QString news(const char* banner) const;
    /// All the labels on screen.
    [[nodiscard]] QString onScreen() const;

    /// Saves the window in both themes, as NAME-light.png and NAME-dark.png, if MAYFLY_SCREENSHOTS names a
    /// folder.
    void photograph(const char* name);

    std::optional<ScratchHome> m_home;
    std::optional<MainWindow> m_window;

private:
    void checkLabelsAndNames() const;
};

/// A static one makes `gui-tests NAME` run the suite, where NAME is its class's.
template <class Suite>
struct Registration {
    Registration()
    {
        const QString name = QLatin1String(Suite::staticMetaObject.className());
        WindowTest::suites()[name.section("::", -1).toStdString()] = []() -> std::unique_ptr<QObject> {
            return std::make_unique<Suite>();
        };
    }
};

} // namespace mayfly
