#include "ui/ReplayView.h"

#include "dossier/Dossier.h"
#include "records/Summary.h"
#include "ui/BehaviourWords.h"
#include "ui/ReplayScreen.h"
#include "ui/StateDiagram.h"
#include "ui/StateWords.h"
#include "ui/UsageCharts.h"
#include "ui/Verdict.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QSlider>
#include <QSplitter>

namespace mayfly::ui {

struct ReplayView::Material {
    static constexpr size_t mostOfAStream = 64 * mib;

    Dossier dossier;
    Behaviour behaviour;
    std::array<std::string, 2> streams;
    /// Why the replay has only some of the output, or none.
    std::optional<Error> shortfall;

    static Result<Material> read(const Home& home, const std::string& runId, const std::stop_token& stop)
    {
        Material material{TRY(readDossier(home, runId, stop))};
        const Dossier& dossier = material.dossier;
        if (dossier.live)
            return fail("the run has not ended yet");
        if (!dossier.verified())
            return refuse("its evidence does not verify").withCure("The Evidence page says where.");
        material.behaviour = TRY(dossier.behaviour());
        for (const OutputDigest& output : dossier.result.output) {
            std::string bytes;
            const Status streamed = dossier.stream(output.sha256, [&](std::string_view chunk) {
                bytes += chunk.substr(0, mostOfAStream - bytes.size());
                return Status();
            });
            if (!streamed)
                material.shortfall = streamed.error();
            else if (std::ssize(bytes) < output.size)
                material.shortfall = {"only the first " + sizeInWords(mostOfAStream) + " are replayed"};
            if (streamed)
                material.streams.at(static_cast<size_t>(output.stream)) = std::move(bytes);
        }
        return material;
    }
};

ReplayView::ReplayView(Hub& hub, const std::string& runId)
    : m_position(make<QSlider>("replayPosition", tr("Position in the replay"), Qt::Horizontal))
    , m_diagram(new StateDiagram)
    , m_halves(make<QSplitter>("replayHalves", QString()))
    , m_charts(new UsageCharts)
{
    setWindowTitle(tr("Replay"));
    setWindowIcon(theme::icon("replay", Colour::Muted));
    setFocusPolicy(Qt::ClickFocus);
    m_narration->setWordWrap(true);
    m_narration->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_halves->addWidget(m_charts);
    m_halves->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    auto* words = new QHBoxLayout;
    words->setSpacing(16);
    words->addWidget(m_heading);
    words->addWidget(m_narration, 1);
    m_heading->setContentsMargins(0, 8, 0, 8);
    auto* stage = new QVBoxLayout(m_stage);
    stage->setContentsMargins({});
    stage->addWidget(m_diagram, 2);
    stage->addWidget(m_halves, 3);
    stage->addLayout(makeTransport());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 4, 12, 10);
    column->addWidget(m_problem);
    column->addLayout(words);
    column->addWidget(m_stage, 1);
    column->addStretch();
    m_stage->hide();

    m_dwelling.setSingleShot(true);
    connect(&m_dwelling, &QTimer::timeout, this,
            [this] { m_position->triggerAction(QSlider::SliderSingleStepAdd); });
    connect(m_position, &QSlider::valueChanged, this, &ReplayView::showFrame);
    connect(m_play, &QAction::toggled, this, &ReplayView::setPlaying);
    connect(m_back, &QAction::triggered, this, [this] { step(m_replay->stepBefore(m_position->value())); });
    connect(m_forward, &QAction::triggered, this, [this] { step(m_replay->stepAfter(m_position->value())); });
    connect(m_largeType, &QAction::triggered, &hub, &Hub::largeTypeToggled);

    m_reading.start([home = hub.home(),
                     runId](const Task::Link& link) { return Material::read(home, runId, link.stopToken()); },
                    [this](Result<Material> material) {
                        if (material)
                            return present(std::move(*material));
                        m_heading->hide();
                        m_problem->tell(tr("Cannot be replayed"), material.error());
                    });
}

QLayout* ReplayView::makeTransport()
{
    m_play->setCheckable(true);
    m_play->setIcon(theme::icon("run", Colour::OnAccent));
    m_play->setIconVisibleInMenu(false);
    m_back->setIconText(tr("Back"));
    m_forward->setIconText(tr("Next"));
    for (QAction* action : {m_play, m_back, m_forward})
        action->setEnabled(false);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(primaryButtonFor(m_play));
    row->addWidget(buttonFor(m_back));
    row->addWidget(buttonFor(m_forward));
    row->addWidget(m_position, 1);
    row->addWidget(m_clock);
    row->addWidget(buttonFor(m_largeType));
    return row;
}

Page::Commands ReplayView::commands() const
{
    return {{m_play, m_back, m_forward}};
}

void ReplayView::present(Material material)
{
    m_result = material.dossier.result;
    m_replay.emplace(m_result, material.dossier.recording, material.behaviour);
    setWindowTitle(tr("Replay of %1").arg(shown(m_result.tool)));
    if (material.shortfall)
        m_problem->tell(Tone::Caution, tr("Output is missing"), shownAsSentence(material.shortfall->text()));
    if (material.dossier.policy)
        m_charts->setLimits(material.dossier.policy->limits);
    m_screen = new ReplayScreen(m_replay->recording().moments, std::move(material.streams));
    auto* card = new QFrame;
    card->setProperty("card", true);
    (new QVBoxLayout(card))->addWidget(m_screen);
    card->layout()->setContentsMargins(2, 2, 2, 2);
    m_halves->insertWidget(0, card);
    m_halves->setSizes({1000, 1000});
    m_position->setMaximum(static_cast<int>(m_replay->frames().size()) - 1);
    for (QAction* action : {m_play, m_back, m_forward})
        action->setEnabled(true);
    m_stage->show();
    showFrame();
}

/// Not a shortcut, which would take the space bar from every button in the window.
void ReplayView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space)
        m_play->trigger();
    else
        RunTab::keyPressEvent(event);
}

void ReplayView::step(size_t frame)
{
    m_play->setChecked(false);
    m_position->setValue(static_cast<int>(frame));
}

void ReplayView::setPlaying(bool playing)
{
    m_play->setText(playing ? tr("Pause") : tr("P&lay"));
    m_play->setIcon(theme::icon(playing ? "pause" : "run", Colour::OnAccent));
    if (!playing)
        m_dwelling.stop();
    else if (m_position->value() == m_position->maximum())
        m_position->setValue(0);
    else
        m_dwelling.start(0);
}

void ReplayView::showFrame()
{
    const int index = m_position->value();
    const Replay::Frame& frame = m_replay->frames().at(index);
    const bool isLast = index == m_position->maximum();
    const std::vector<StateChange> states(m_result.states.begin(),
                                          m_result.states.begin() + static_cast<ptrdiff_t>(frame.states));
    Recording soFar{m_replay->recording().samplePeriodMs, m_replay->recording().samples};
    soFar.samples.resize(frame.samples);
    m_charts->clear();
    m_charts->show(soFar);
    m_charts->setStates(states);
    if (isLast)
        m_charts->finish(m_result);
    m_diagram->setPath(states, false);
    m_screen->goTo(frame.moments);
    m_clock->setText(tr("%1 of %2").arg(briefly(frame.at), briefly(m_replay->frames().back().at)));
    narrate(frame, isLast);

    if (isLast)
        m_play->setChecked(false);
    else if (m_play->isChecked())
        m_dwelling.start(m_replay->dwellOn(index));
}

void ReplayView::narrate(const Replay::Frame& frame, bool isLast)
{
    if (isLast) {
        m_heading->setText(verdictOn(m_result).heading);
        m_narration->setText(worded(summaryOf(m_result)));
    } else if (frame.finding) {
        m_heading->setText(tr("%1 finding").arg(labelOf(frame.finding->severity).word));
        m_narration->setText(worded(frame.finding->summary));
    } else {
        const RunState state = m_result.states.at(frame.states - 1).state;
        m_heading->setText(titleOf(state));
        m_narration->setText(meaningOf(state));
    }
}

} // namespace mayfly::ui
