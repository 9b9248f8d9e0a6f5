#include "console/MainWindow.h"

#include "ui/RunPage.h"
#include "ui/SetupPage.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFile>
#include <QMenuBar>
#include <QMimeData>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>

namespace mayfly {
namespace {

/// After this the window closes anyway: the engine finishes a teardown without its client.
constexpr Seconds closingPatience{10};

/// Empty unless it is exactly one local file or folder.
Path droppedTool(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    return urls.size() == 1 ? QFile::encodeName(urls.first().toLocalFile()).toStdString() : "";
}

} // namespace

MainWindow::MainWindow(Home home)
    : m_home(std::move(home))
    , m_problem(new ui::Banner("problem"))
    , m_pages(new QStackedWidget)
    , m_runPage(new ui::RunPage(m_home))
    , m_setupPage(new ui::SetupPage(m_home))
    , m_accelerator(ui::plainLabel("accelerator", {}, ui::Emphasis::Muted))
    , m_reload(ui::makeAction(this, "reload", tr("&Reload Policies"), {QKeySequence::Refresh}))
    , m_dismiss(ui::makeAction(this, "dismiss", tr("Dismiss &Message"), {QKeySequence::Cancel}))
{
    setWindowTitle(tr("Mayfly"));
    setWindowIcon(ui::theme::icon("mayfly", ui::Colour::Accent));
    setAcceptDrops(true);
    resize(1100, 680);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(16, 12, 16, 4);
    column->setSpacing(10);
    column->addWidget(m_problem);
    column->addWidget(m_pages, 1);
    m_dismiss->setIconText(tr("Dismiss"));
    m_problem->addButton(m_dismiss);
    m_accelerator->setContentsMargins(14, 0, 14, 2);
    statusBar()->addWidget(m_accelerator);
    statusBar()->setSizeGripEnabled(false);
    addPage(m_runPage);
    addPage(m_setupPage);
    makeMenus();
    showPage(m_runPage);

    connect(m_reload, &QAction::triggered, this, &MainWindow::survey);
    connect(m_dismiss, &QAction::triggered, m_problem, &QWidget::hide);
    connect(m_setupPage, &ui::SetupPage::succeeded, this, &MainWindow::survey);
    connect(m_runPage, &ui::RunPage::finished, this, [this](const RunResult& result) {
        if (result.accelerator)
            showAccelerator(*result.accelerator);
    });
    survey();
}

template <class Page>
void MainWindow::addPage(Page* page)
{
    m_pages->addWidget(page);
    connect(page, &Page::failed, m_problem, qOverload<const QString&, const Error&>(&ui::Banner::tell));
    // A reload can change the page, which must not happen to one that is at work.
    connect(page, &Page::started, this, [this] {
        m_problem->hide();
        m_reload->setEnabled(false);
    });
    connect(page, &Page::becameIdle, this, [this] {
        m_reload->setEnabled(true);
        if (m_closing)
            QTimer::singleShot(0, this, &QWidget::close);
    });
}

void MainWindow::makeMenus()
{
    using ui::theme::Scheme;
    QAction* quit = ui::makeAction(this, "quit", tr("&Quit"), {QKeySequence(tr("Ctrl+Q"))});
    connect(quit, &QAction::triggered, this, &QWidget::close);
    QAction* dark = ui::makeAction(this, "darkTheme", tr("Dark &Theme"));
    dark->setCheckable(true);
    dark->setChecked(ui::theme::scheme() == Scheme::Dark);
    connect(dark, &QAction::toggled, this,
            [](bool on) { ui::theme::apply(on ? Scheme::Dark : Scheme::Light); });

    const auto addMenu = [this](const QString& title, const QList<QList<QAction*>>& groups) {
        QMenu* menu = menuBar()->addMenu(title);
        for (const QList<QAction*>& group : groups) {
            menu->addActions(group);
            menu->addSeparator();
        }
    };
    const ui::RunForm& form = m_runPage->form();
    addMenu(
        tr("&File"),
        {{form.chooseFile, form.chooseFolder}, {m_setupPage->start, m_setupPage->cancel, m_reload}, {quit}});
    addMenu(tr("&Run"), {{m_runPage->run, m_runPage->stop}, {m_runPage->copyRunId}});
    addMenu(tr("&View"),
            {{m_runPage->showOutput, m_runPage->showDetails, m_runPage->showLimits}, {m_dismiss}, {dark}});
}

void MainWindow::showPage(QWidget* page)
{
    m_pages->setCurrentWidget(page);
    for (QAction* action : m_runPage->findChildren<QAction*>())
        action->setVisible(page == m_runPage);
    for (QAction* action : {m_setupPage->start, m_setupPage->cancel})
        action->setVisible(page == m_setupPage);
}

void MainWindow::setTool(const Path& tool)
{
    m_runPage->form().setTool(tool);
}

void MainWindow::survey()
{
    m_problem->hide();
    m_survey.emplace([this, home = m_home](const ui::Task::Link& link) {
        const auto policies = ui::surveyPolicies(home);
        link.post([this, policies] { showPolicies(policies); });
        if (!policies || policies->empty())
            return;
        link.post([this] { m_accelerator->setText(tr("Preparing a VM…")); });
        link.post([this, accelerator = ui::surveyAccelerator(home, link.stopToken())] {
            m_accelerator->clear();
            if (accelerator)
                showAccelerator(*accelerator);
            else
                m_problem->tell(tr("Cannot prepare a VM"), accelerator.error());
        });
    });
}

void MainWindow::showPolicies(const Result<std::vector<ui::PolicyChoice>>& policies)
{
    m_runPage->form().setPolicies(policies.value_or(std::vector<ui::PolicyChoice>()));
    if (!policies)
        m_problem->tell(tr("Cannot read the policies"), policies.error());
    else if (!m_runPage->isBusy() && !m_setupPage->isBusy())
        showPage(policies->empty() ? static_cast<QWidget*>(m_setupPage) : m_runPage);
}

void MainWindow::showAccelerator(Accelerator accelerator)
{
    const bool onKvm = accelerator == Accelerator::Kvm;
    m_accelerator->setText(onKvm ? tr("KVM") : tr("Software emulation"));
    m_accelerator->setToolTip(ui::plainToolTip(
        onKvm ? tr("VMs use the processor's own virtualisation.")
              : tr("Slower than KVM, and a weaker boundary. `mayfly doctor` says why KVM is not used.")));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const bool busy = m_runPage->isBusy() || m_setupPage->isBusy();
    if (!busy || std::exchange(m_closing, true))
        return;
    event->ignore();
    statusBar()->showMessage(tr("Stopping before the window closes…"));
    QTimer::singleShot(closingPatience, this, &QWidget::close);
    for (QAction* action : {m_runPage->stop, m_setupPage->cancel}) {
        if (action->isEnabled())
            action->trigger();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (m_runPage->form().chooseFile->isEnabled() && !droppedTool(*event->mimeData()).empty()) {
        // Never a move, after which the source would delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    setTool(droppedTool(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace mayfly
