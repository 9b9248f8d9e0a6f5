#include "console/MainWindow.h"

#include "console/Sidebar.h"
#include "ui/RunPage.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFile>
#include <QMenuBar>
#include <QMimeData>
#include <QStatusBar>

namespace mayfly {
namespace {

/// Empty unless it is exactly one local file or folder.
Path droppedPath(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    return urls.size() == 1 ? QFile::encodeName(urls.first().toLocalFile()).toStdString() : "";
}

} // namespace

MainWindow::MainWindow(Home home)
    : m_sidebar(new Sidebar)
    , m_workspace(new Workspace(std::move(home)))
{
    setWindowTitle(tr("Mayfly"));
    setAcceptDrops(true);
    resize(1280, 720);
    setCentralWidget(new QWidget);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_sidebar);
    row->addWidget(m_workspace, 1);
    m_workspace->layout()->setContentsMargins(16, 12, 16, 8);
    menuBar()->addMenu(tr("&View"))->addActions(m_sidebar->commands());
    m_pageMenu = menuBar()->addMenu(QString());
    menuBar()->addMenu(tr("E&ngine"))->addActions(m_workspace->engineControls().commands());
    statusBar()->addPermanentWidget(ui::buttonFor(m_workspace->engineControls().emergencyStop()));
    connect(m_sidebar, &Sidebar::chosen, this, &MainWindow::goTo);
    connect(m_workspace, &Workspace::placeWanted, this, &MainWindow::goTo);
    connect(m_workspace, &Workspace::commandsChanged, this, &MainWindow::fillPageMenu);
    goTo(Place::Run);
}

void MainWindow::goTo(Place place)
{
    m_sidebar->setCurrent(place);
    m_pageMenu->setTitle(m_sidebar->nameOf(place));
    m_workspace->goTo(place);
}

void MainWindow::fillPageMenu()
{
    m_pageMenu->clear();
    for (const QList<QAction*>& group : m_workspace->currentPage()->commands()) {
        m_pageMenu->addActions(group);
        m_pageMenu->addSeparator();
    }
}

void MainWindow::open(const Path& path)
{
    m_workspace->runPage().form().setTool(path);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedPath(*event->mimeData()).empty()) {
        // Never a move, after which the source would delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    open(droppedPath(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace mayfly
