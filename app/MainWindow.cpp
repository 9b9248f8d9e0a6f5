#include "console/MainWindow.h"

#include "console/LanguageMenu.h"
#include "console/PracticeBar.h"
#include "console/Sidebar.h"
#include "ui/FileChoice.h"
#include "ui/Placard.h"
#include "ui/RunPage.h"

#include <QApplication>
#include <QDropEvent>
#include <QGridLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedWidget>

namespace mayfly {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto darkThemeKey = "window/darkTheme";

/// Empty unless they are all local.
std::vector<Path> droppedPaths(const QMimeData& data)
{
    std::vector<Path> paths;
    for (const QUrl& url : data.urls())
        paths.push_back(ui::toPath(url.toLocalFile()));
    return contains(paths, Path()) ? std::vector<Path>() : paths;
}

void fill(QMenu* menu, const ui::Page::Commands& commands)
{
    menu->clear();
    for (const QList<QAction*>& group : commands) {
        menu->addActions(group);
        menu->addSeparator();
    }
}

void moveFocusInto(const QWidget& page)
{
    if (page.isAncestorOf(QApplication::focusWidget()))
        return;
    for (QWidget* next = page.nextInFocusChain(); next != &page; next = next->nextInFocusChain()) {
        if (page.isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
            (next->focusPolicy() & Qt::TabFocus) != 0)
            return next->setFocus();
    }
}

} // namespace

MainWindow::MainWindow(const Home& home)
    : m_sidebar(new Sidebar)
    , m_practiceBar(new PracticeBar(home))
    , m_workspaces(new QStackedWidget)
    , m_wait(new ui::Placard(
          ui::theme::icon("easel", ui::Colour::Muted), tr("Making the demonstration home"),
          tr("It borrows your image, gets keys and evidence of its own, and boots its first VM.")))
{
    setWindowIcon(ui::theme::icon("mayfly", ui::Colour::Accent));
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* grid = new QGridLayout(centralWidget());
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_practiceBar, 0, 0, 1, 2);
    grid->addWidget(m_sidebar, 1, 0);
    grid->addWidget(m_workspaces, 1, 1);
    grid->setColumnStretch(1, 1);
    m_real = addWorkspace(home);
    m_workspaces->addWidget(m_wait);
    makeMenus();
    if (!restoreGeometry(m_real->hub().settings().value(geometryKey).toByteArray()))
        resize(1280, 720);

    connect(m_sidebar, &Sidebar::chosen, this, [this](Place place) {
        goTo(place);
        moveFocusInto(*current().currentPage());
    });
    connect(m_practiceBar->reset, &QAction::triggered, this, [this] {
        ui::confirm(this, tr("Reset the demonstration home?"),
                    tr("Its runs are stopped, and its evidence, policies and drafts are deleted."),
                    tr("Reset"), [this] { resetPractice(); });
    });
    connect(&m_real->hub(), &ui::Hub::statusChanged, this,
            [this] { m_practiceBar->showRealWork(m_real->hub().status()); });
    connect(m_practiceBar->leave, &QAction::triggered, this, [this] { setPractising(false); });
    connect(m_practiceBar, &PracticeBar::failed, this, [this](const Error& error) {
        setPractising(false);
        m_real->report(tr("No demonstration home"), error);
    });
    connect(m_practiceBar, &PracticeBar::prepared, this, [this](const Home& scratch) {
        m_practice = addWorkspace(scratch);
        m_practice->hub().markAsPractice();
        setPractising(!m_practiceBar->isHidden());
        if (const auto scenario = std::exchange(m_nextScenario, std::nullopt))
            demonstrate(*scenario);
    });
    setPractising(false);
    m_real->runPage().setFocus();
}

Workspace* MainWindow::addWorkspace(const Home& home)
{
    auto* workspace = new Workspace(home);
    m_workspaces->addWidget(workspace);
    connect(workspace, &Workspace::placeWanted, this, [this, workspace](Place place) {
        m_place = place;
        setPractising(workspace == m_practice);
    });
    connect(workspace, &Workspace::commandsChanged, this, &MainWindow::fillPageMenu);
    connect(workspace, &Workspace::scenarioChosen, this, &MainWindow::demonstrate);
    connect(&workspace->hub(), &ui::Hub::largeTypeToggled, this, [this] { m_largeType->toggle(); });
    return workspace;
}

Workspace& MainWindow::current() const
{
    return m_practice && m_workspaces->currentWidget() == m_practice ? *m_practice : *m_real;
}

void MainWindow::makeMenus()
{
    using ui::theme::Scheme;
    QAction* quit = ui::makeAction(this, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q});
    connect(quit, &QAction::triggered, this, &QWidget::close);

    QAction* dark = ui::makeAction(this, "darkTheme", tr("Dark &Theme"));
    dark->setCheckable(true);
    dark->setChecked(ui::theme::scheme() == Scheme::Dark);
    connect(dark, &QAction::toggled, this,
            [](bool on) { ui::theme::apply(on ? Scheme::Dark : Scheme::Light); });
    connect(dark, &QAction::triggered, this, [this](bool on) { m_real->hub().remember(darkThemeKey, on); });
    dark->setChecked(m_real->hub().settings().value(darkThemeKey, dark->isChecked()).toBool());

    m_largeType = ui::makeAction(this, "largeType", tr("&Larger Type"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L});
    m_largeType->setCheckable(true);
    connect(m_largeType, &QAction::toggled, this, &ui::theme::setLargeType);
    QAction* fullScreen = ui::makeAction(this, "fullScreen", tr("&Full Screen"), {Qt::Key_F11});
    connect(fullScreen, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });

    auto* languages = new LanguageMenu(m_real->hub().home(), this);
    connect(languages, &LanguageMenu::chosen, this, [this](const Status& saved) {
        if (!saved)
            return current().report(tr("The language is not saved"), saved.error());
        inform(tr("Language"), tr("The language changes when you next start Mayfly."));
    });
    QAction* about = ui::makeAction(this, "about", tr("&About Mayfly"));
    connect(about, &QAction::triggered, this, &MainWindow::showAbout);

    fill(menuBar()->addMenu(tr("&File")), {{m_practiceBar->reset, m_practiceBar->leave}, {quit}});
    m_pageMenu = menuBar()->addMenu(QString());
    m_engineMenu = menuBar()->addMenu(tr("E&ngine"));
    fill(menuBar()->addMenu(tr("&View")),
         {m_sidebar->commands(), {dark, m_largeType, fullScreen, languages->menuAction()}});
    fill(menuBar()->addMenu(tr("&Help")), {{about}});
}

void MainWindow::showAbout()
{
    inform(
        tr("About Mayfly"),
        tr("Mayfly %1 runs a tool once in a microVM, and proves that it is gone. It is free software, under "
           "the GNU GPL, version 3 or later.")
                .arg(MAYFLY_VERSION) +
            "\n\n" +
            //: Do not translate this. Say who made your translation, and whether anyone has reviewed it.
            tr("English is the original language of the console and of all evidence."));
}

void MainWindow::inform(const QString& title, const QString& text)
{
    auto* box = ui::make<QMessageBox>("information", title, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(title);
    box->setIconPixmap(windowIcon().pixmap(40));
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->open();
}

void MainWindow::fillPageMenu()
{
    fill(m_pageMenu, m_workspaces->currentWidget() == m_wait ? ui::Page::Commands()
                                                             : current().currentPage()->commands());
    fill(m_engineMenu, {current().engineCommands()});
}

void MainWindow::goTo(Place place)
{
    m_place = place;
    m_sidebar->setCurrent(place);
    m_pageMenu->setTitle(m_sidebar->nameOf(place));
    current().goTo(place);
}

void MainWindow::demonstrate(const ui::Scenario& scenario)
{
    if (m_practice) {
        m_place = Place::Run;
        m_practice->runPage().demonstrate(scenario);
    } else {
        m_nextScenario = scenario;
        if (!m_practiceBar->isPreparing())
            m_practiceBar->prepare();
    }
    setPractising(true);
}

void MainWindow::resetPractice()
{
    delete std::exchange(m_practice, nullptr);
    m_place = Place::Scenarios;
    m_practiceBar->prepare();
    setPractising(true);
}

void MainWindow::setPractising(bool practising)
{
    if (!practising)
        m_nextScenario.reset();
    const bool waiting = practising && !m_practice;
    m_workspaces->setCurrentWidget(waiting ? m_wait : practising ? m_practice : m_real);
    m_practiceBar->setVisible(practising);
    m_practiceBar->reset->setVisible(practising);
    m_practiceBar->leave->setVisible(practising);
    m_sidebar->setPractising(practising);
    setWindowTitle(practising ? tr("Mayfly: demonstration home") : tr("Mayfly"));
    goTo(m_place);
}

void MainWindow::open(const std::vector<Path>& paths)
{
    current().open(paths);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const QStringList work =
        m_real->workInProgress() + (m_practice ? m_practice->workInProgress() : QStringList());
    if (m_mayClose || work.isEmpty())
        return m_real->hub().remember(geometryKey, saveGeometry());
    event->ignore();
    ui::confirm(this, tr("Close Mayfly?"), work.join(u'\n'), tr("Close Anyway"), [this] {
        m_mayClose = true;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedPaths(*event->mimeData()).empty()) {
        // Never a move, after which the source would delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    open(droppedPaths(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace mayfly
