#include "console/PracticeBar.h"

#include "base/Random.h"
#include "setup/Setup.h"
#include "ui/Scenario.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace mayfly {
namespace {

Result<Home> makeScratchHome(const Home& real, Fd& lock, int cancelFd)
{
    const Image image = TRY(defaultImage(real));
    const Path folder = real.cache() / "demonstrations";
    TRY(makeFolders(folder));
    if (!lock)
        lock = TRY(lockFile(real.cache() / "demonstrations.lock", 1s));
    if (!lock)
        return fail("another console is using the demonstration home").withCure("Close that one first.");
    for (const std::string& earlier : TRY(listFolder(folder))) {
        TRY(EngineClient(Home(folder / earlier)).stop());
        TRY(removeTree(folder / earlier));
    }

    // A new name each time, so that no late question to the old engine can start one in the new home.
    Home scratch(folder / uniqueId("home"));
    TRY(setUp(scratch, {.borrowedImage = image, .keepsSpares = false, .cancelFd = cancelFd},
              [](std::string_view) {}));
    const PrivateKey key = TRY(openOwnKey(scratch));
    for (const ui::Scenario& scenario : ui::scenarios())
        TRY(signAndInstall(scratch, scenario.policy(image.digest), key));
    return scratch;
}

} // namespace

PracticeBar::PracticeBar(Home real)
    : m_real(std::move(real))
    , m_activity(ui::make<QProgressBar>("practiceActivity", tr("The demonstration home is being made")))
{
    setObjectName("practiceBar");
    setAttribute(Qt::WA_StyledBackground);
    reset->setIconText(tr("Reset"));
    QLabel* words = ui::plainLabel(
        "caption", tr("Every page shows a scratch home. Nothing here touches your real work."));
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_activity->setRange(0, 0);
    m_activity->setFixedSize(160, 6);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 4, 16, 4);
    row->setSpacing(10);
    row->addWidget(ui::plainLabel("caption", tr("Demonstration home"), ui::Emphasis::Strong));
    row->addWidget(words, 1);
    row->addWidget(m_realWork);
    row->addWidget(m_activity);
    row->addWidget(ui::buttonFor(reset));
    row->addWidget(ui::buttonFor(leave));
    hide();
}

void PracticeBar::showRealWork(const std::optional<api::EngineStatus>& status)
{
    const int64_t live = status ? status->running + status->queued : 0;
    m_realWork->setText(status && status->quarantined > 0 ? tr("Your real work has a quarantine")
                        : live > 0                        ? tr("Real runs still live: %1").arg(live)
                                                          : QString());
}

void PracticeBar::prepare()
{
    m_activity->show();
    reset->setEnabled(false);
    m_preparing.start(
        [real = m_real, lock = m_lock](const ui::Task::Link& link) {
            return makeScratchHome(real, *lock, ui::StopEvent(link.stopToken()).fd());
        },
        [this](const Result<Home>& scratch) {
            m_activity->hide();
            reset->setEnabled(true);
            if (scratch)
                emit prepared(*scratch);
            else
                emit failed(scratch.error());
        });
}

} // namespace mayfly
