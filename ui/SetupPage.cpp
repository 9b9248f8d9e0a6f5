#include "ui/SetupPage.h"

#include "ui/FileChoice.h"
#include "ui/MirrorChoice.h"
#include "ui/Placard.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace mayfly::ui {
namespace {

/// Without the check that says that the home is not set up, which is why this page is shown.
std::vector<Diagnosis> diagnoseHostOf(const Home& home)
{
    std::vector<Diagnosis> checks = diagnose(home);
    std::erase_if(checks, [](const Diagnosis& each) { return each.check == "setup"; });
    return checks;
}

} // namespace

SetupPage::SetupPage(Hub& hub)
    : m_hub(hub)
    , m_mirrors(chosenMirrors(hub))
    , m_checks(new QGridLayout)
    , m_activity(make<QProgressBar>("setupActivity", tr("Set-up is at work")))
    , m_steps(make<QPlainTextEdit>("setupSteps", tr("Steps of the set-up")))
{
    setObjectName("setupPage");
    m_activity->setRange(0, 0);
    m_activity->setFixedHeight(6);
    m_steps->setReadOnly(true);
    m_steps->setProperty("boxed", true);
    m_steps->hide();
    m_step->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* welcome = new Placard(
        theme::icon("mayfly", Colour::Accent), tr("Welcome to Mayfly"),
        tr("Setting up makes your signing keys, builds the guest image from Debian packages and signs the "
           "starter policies. It needs the network and a few minutes, but no administrator rights."));
    welcome->addButtons({primaryButtonFor(m_start), buttonFor(m_fromFile), buttonFor(m_cancel)});
    for (QWidget* part : std::initializer_list<QWidget*>{m_step, m_activity, m_steps})
        welcome->addBelow(part);

    auto* host = new QFrame;
    host->setProperty("card", true);
    auto* findings = new QVBoxLayout(host);
    findings->setContentsMargins(16, 14, 16, 14);
    findings->setSpacing(12);
    findings->addWidget(plainLabel("caption", tr("This computer"), Emphasis::Strong));
    findings->addLayout(m_checks);
    findings->addStretch();
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(buttonFor(m_checkAgain));
    buttons->addWidget(buttonFor(m_chooseMirror));
    buttons->addStretch();
    findings->addLayout(buttons);
    m_checks->setColumnStretch(1, 1);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_problem, 0, 0, 1, 2);
    grid->addWidget(welcome, 1, 0);
    grid->addWidget(host, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 3);

    connect(m_start, &QAction::triggered, this, [this] { begin({.mirrors = m_mirrors}); });
    connect(m_chooseMirror, &QAction::triggered, this, &SetupPage::askForMirror);
    connect(m_fromFile, &QAction::triggered, this, [this] {
        chooseFile(this, tr("Choose an Exported Image"),
                   [this](const Path& image) { askForFingerprint(image); });
    });
    connect(m_checkAgain, &QAction::triggered, this, &SetupPage::checkHost);
    connect(m_checkAgain, &QAction::triggered, this, &SetupPage::checking);
    connect(m_cancel, &QAction::triggered, this, [this] {
        m_cancelled = true;
        m_settingUp.requestStop();
        updateControls();
    });
    updateControls();
}

QString SetupPage::workInProgress() const
{
    return m_settingUp.isBusy() ? tr("Set-up is at work, and will be cancelled.") : QString();
}

void SetupPage::showEvent(QShowEvent*)
{
    if (m_checks->isEmpty() && !m_checking.isBusy())
        checkHost();
}

void SetupPage::checkHost()
{
    m_checking.start([home = m_hub.home()] { return diagnoseHostOf(home); },
                     [this](const std::vector<Diagnosis>& checks) { showChecks(checks); });
    m_step->setText(tr("Checking this computer…"));
    updateControls();
}

void SetupPage::showChecks(const std::vector<Diagnosis>& checks)
{
    while (const std::unique_ptr<QLayoutItem> item{m_checks->takeAt(0)})
        delete item->widget();
    m_problem->hide();
    m_canRun = m_canBuild = true;
    for (int row = 0; const Diagnosis& check : checks) {
        auto* shape = new Glyph(18);
        shape->setIcon(theme::icon(check.status == Health::Ok        ? Tone::Good
                                   : check.status == Health::Warning ? Tone::Caution
                                                                     : Tone::Danger));
        QLabel* words = paragraph("hostCheck", shownAsSentence(Error{check.detail, check.cure}.text()));
        words->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_checks->addWidget(shape, row, 0, Qt::AlignTop);
        m_checks->addWidget(words, row++, 1);
        if (check.status != Health::Problem)
            continue;
        if (std::exchange(m_canBuild, false))
            m_problem->tell(tr("This computer is not ready"), {check.detail, check.cure});
        m_canRun = m_canRun && check.check == "image build";
    }
    m_step->clear();
    updateControls();
}

void SetupPage::askForMirror()
{
    auto* dialog = new MirrorDialog(this, m_mirrors, tr("Try and Use"));
    connect(dialog, &FormDialog::submitted, this, [dialog, this] {
        const Mirrors typed = dialog->typed();
        dialog->attempt(
            [typed](const Task::Link& link) { return checkMirrors(typed, StopEvent(link.stopToken()).fd()); },
            [this, typed](const Status&) { m_mirrors = typed; });
    });
    dialog->open();
}

void SetupPage::askForFingerprint(const Path& image)
{
    auto* dialog =
        new FormDialog(this, "trustImageSigner", tr("Whose image is this?"),
                       tr("Ask the colleague who exported it for their key's fingerprint, by another way "
                          "than the file came. You will trust that key's images and policies."),
                       tr("Set Up"));
    QLineEdit* fingerprint = dialog->addLine("fingerprint", tr("Fingerprint"));
    connect(dialog, &FormDialog::submitted, this, [=, this] {
        const std::string typed = fingerprint->text().trimmed().toStdString();
        if (typed.empty())
            return dialog->complain({tr("Give the fingerprint.").toStdString()});
        dialog->accept();
        begin({.exportedImage = image, .signerFingerprint = typed});
    });
    dialog->open();
}

void SetupPage::begin(const SetupOptions& options)
{
    m_cancelled = false;
    m_problem->hide();
    m_steps->clear();
    m_steps->show();
    m_settingUp.start(
        [this, home = m_hub.home(), wanted = options](const Task::Link& link) mutable -> Status {
            const StopEvent stopped(link.stopToken());
            wanted.cancelFd = stopped.fd();
            TRY(setUp(home, wanted, [&](std::string_view step) {
                link.post([this, line = worded(step)] {
                    m_steps->appendPlainText(line);
                    // The details of a step are indented below it.
                    if (!line.startsWith(u' '))
                        m_step->setText(line);
                });
            }));
            return {};
        },
        [this](const Status& outcome) { end(outcome); });
    updateControls();
}

void SetupPage::end(const Status& outcome)
{
    updateControls();
    m_step->clear();
    if (m_cancelled && !outcome)
        return m_problem->tell(Tone::Caution, tr("Cancelled"),
                               tr("Setting up again keeps the steps that were finished."));
    if (!outcome)
        return m_problem->tell(tr("Set-up failed"), outcome.error());
    // Only now, as there was no home to keep them in.
    saveMirrors(m_hub, m_mirrors);
    emit succeeded();
}

void SetupPage::updateControls()
{
    const bool busy = m_checking.isBusy() || m_settingUp.isBusy();
    m_start->setEnabled(!busy && m_canBuild);
    m_fromFile->setEnabled(!busy && m_canRun);
    m_checkAgain->setEnabled(!busy);
    m_chooseMirror->setEnabled(!busy);
    m_cancel->setEnabled(m_settingUp.isBusy() && !m_cancelled);
    m_activity->setVisible(busy);
}

} // namespace mayfly::ui
