#include "WindowTest.h"
#include "base/Random.h"
#include "ui/Language.h"
#include "ui/Theme.h"

#include <QApplication>
#include <QLocale>

#include <csignal>

/// gui-tests SUITE [Qt Test's arguments]
int main(int count, char** words)
{
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    // Notifications must not reach the desktop of whoever runs the tests. A suite may start a bus here.
    qputenv("DBUS_SESSION_BUS_ADDRESS",
            "unix:abstract=" + QByteArray::fromStdString(mayfly::uniqueId("mayfly-tests")));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(count, words);
    // Whatever the locale of whoever runs the tests.
    QLocale::setDefault(QLocale::c());
    mayfly::ui::language::apply("en");
    mayfly::ui::theme::apply(mayfly::ui::theme::Scheme::Light);
    const auto suite = mayfly::WindowTest::suites().find(count > 1 ? words[1] : "");
    if (suite == mayfly::WindowTest::suites().end())
        qFatal("the first argument must name a suite");
    const int failures = QTest::qExec(suite->second().get(), count - 1, words + 1);
    std::ignore = std::fflush(nullptr);
    // As in the console, an abandoned task may still be at work.
    std::quick_exit(failures);
}
