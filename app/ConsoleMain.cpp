#include "console/MainWindow.h"
#include "ui/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFile>

#include <csignal>

namespace mayfly {
namespace {

int complain(std::string_view problem)
{
    fmt::print(stderr, "mayfly-console: {}\n", printable(problem));
    return EXIT_FAILURE;
}

int runConsole()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        MainWindow::tr("Run a tool once in a microVM, and prove that it is gone."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "TOOL", MainWindow::tr("A file or folder to choose. It is not run until you say."), "[TOOL]");
    parser.process(*qApp);
    const QStringList tools = parser.positionalArguments();
    if (tools.size() > 1)
        return complain(MainWindow::tr("give one tool at most").toStdString());
    const Result<Home> home = Home::fromEnvironment();
    if (!home)
        return complain(home.error().text());

    ui::theme::apply(ui::theme::scheme());
    MainWindow window(*home);
    if (!tools.isEmpty())
        window.open(QFile::encodeName(tools.first()).toStdString());
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace mayfly

int main(int count, char** words)
{
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    const QApplication application(count, words);
    QApplication::setApplicationName("mayfly-console");
    QApplication::setApplicationVersion(MAYFLY_VERSION);
    // An abandoned task may still be at work, and must not see the libraries' statics destroyed under it.
    std::quick_exit(mayfly::runConsole());
}
