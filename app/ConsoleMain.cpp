#include "console/MainWindow.h"
#include "ui/FileChoice.h"
#include "ui/Language.h"
#include "ui/Theme.h"

#include <QApplication>
#include <QCommandLineParser>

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
    const Result<Home> home = Home::fromEnvironment();
    ui::language::apply(home ? ui::language::chosenIn(*home) : QString());
    QCommandLineParser parser;
    parser.setApplicationDescription(
        MainWindow::tr("Run a tool once in a microVM, and prove that it is gone."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE",
        MainWindow::tr(
            "A tool and then its inputs, which are not run until you say, or a bundle of evidence."),
        "[FILE...]");
    parser.process(*qApp);
    if (!home)
        return complain(home.error().text());

    ui::theme::apply(ui::theme::scheme());
    MainWindow window(*home);
    std::vector<Path> paths;
    for (const QString& word : parser.positionalArguments())
        paths.push_back(ui::toPath(word));
    if (!paths.empty())
        window.open(paths);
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
    const int status = mayfly::runConsole();
    mayfly::ui::Task::awaitAll(mayfly::Seconds(10));
    // An abandoned task may still be at work, and must not see the libraries' statics destroyed under it.
    std::quick_exit(status);
}
