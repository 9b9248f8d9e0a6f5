#include "mcp-inspector/CallView.h"

#include "mcp/Hidden.h"
#include "records/Summary.h"
#include "ui/BytesView.h"
#include "ui/ExchangeView.h"
#include "ui/RunSession.h"
#include "ui/StageStrip.h"
#include "ui/Verdict.h"

#include <QTabWidget>

namespace mayfly::inspector {

CallView::CallView(ui::Hub& hub)
    : m_hub(hub)
    , m_stages(new ui::StageStrip)
    , m_exchange(new ui::ExchangeView)
    , m_log(new ui::BytesView("serverLog", tr("What the server wrote to stderr")))
{
    auto* said = ui::make<QTabWidget>("said", tr("What the server said"));
    said->addTab(m_answer, tr("Answer"));
    said->addTab(m_exchange, tr("Exchange"));
    said->addTab(m_log, tr("Server's Log"));
    auto* done = ui::make<QTabWidget>("done", tr("What the server did"));
    m_behaviour = new ui::BehaviourTabs(hub, done);
    m_closingLine->addButton(m_openEvidence);

    auto* halves = ui::make<QSplitter>("callHalves", QString(), Qt::Vertical);
    halves->setChildrenCollapsible(false);
    halves->addWidget(said);
    halves->addWidget(done);
    halves->setSizes({1000, 2200});
    hub.remember(halves);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(m_stages);
    column->addWidget(halves, 1);
    column->addWidget(m_closingLine);

    connect(m_openEvidence, &QAction::triggered, this, [this] { emit m_hub.evidenceWanted(m_runId); });
    m_openEvidence->setEnabled(false);
}

CallView::~CallView() = default;

QList<QList<QAction*>> CallView::commands() const
{
    return {{m_openEvidence}, m_behaviour->commands()};
}

void CallView::forget(const QString& placeholder)
{
    m_runId.clear();
    m_openEvidence->setEnabled(false);
    m_answer->present({});
    m_answer->setPlaceholderText(placeholder);
    m_exchange->present(nullptr);
    m_log->clear();
    m_closingLine->hide();
}

void CallView::start(ui::RunOrder order)
{
    forget(tr("The answer is shown once the VM is proven gone."));
    m_stages->begin();
    m_behaviour->feed().begin(order.request.policy);
    m_order = order;
    m_session = new ui::RunSession(m_hub.engine(), std::move(order));
    m_session->setParent(this);
    connect(m_session, &ui::RunSession::stateEntered, m_stages, &ui::StageStrip::enter);
    connect(m_session, &ui::RunSession::behaved, &m_behaviour->feed(), &ui::BehaviourFeed::add);
    connect(m_session, &ui::RunSession::brokeOff, this, &CallView::endWithoutResult);
    connect(m_session, &ui::RunSession::finished, this, [this](const RunResult& result) {
        m_reading.start([home = m_hub.home(), result] { return reportOn(home, result); },
                        [this](const Report& report) { show(report); });
        endSession();
    });
    emit liveChanged();
}

void CallView::stop()
{
    m_order.reset();
    if (m_session)
        m_session->stop();
}

void CallView::endSession()
{
    std::exchange(m_session, nullptr)->deleteLater();
}

void CallView::recall(const std::string& runId)
{
    forget({});
    m_behaviour->feed().breakOff(false);
    m_reading.start(
        [home = m_hub.home(), runId]() -> Result<Report> {
            return reportOn(home, TRY(EngineClient(home).call(api::ShowRun{.id = runId})));
        },
        [this](const Result<Report>& report) {
            if (report)
                show(*report);
            else
                m_closingLine->tell(tr("Cannot read the call"), report.error());
        });
}

CallView::Report CallView::reportOn(const Home& home, RunResult result)
{
    Report report{std::move(result)};
    // What a server says counts for nothing while it may still be there.
    if (!report.result.exchangeSha256 || !report.result.cleanup.absent)
        return report;
    auto exchange = mcp::readExchange(blobs::readerOf(home.evidence()), report.result);
    if (!exchange) {
        report.unreadable = exchange.error();
        return report;
    }
    report.catalogue = Catalogue::of(*exchange);
    report.answer = answerIn(*exchange);
    report.exchange = std::make_shared<const mcp::Exchange>(std::move(*exchange));
    return report;
}

ui::RevealedText::Passages CallView::answerIn(const mcp::Exchange& exchange)
{
    ui::RevealedText::Passages passages;
    // Not translated, since it can quote the server.
    if (exchange.problem)
        passages.push_back({tr("The conversation broke off"), *exchange.problem, ui::Tone::Danger});
    for (const mcp::Call& call : exchange.calls) {
        const QString tool = QString::fromStdString(mcp::revealed(call.tool.substr(0, 80))).simplified();
        if (call.result || call.error)
            passages.push_back({call.succeeded() ? tr("%1 answered").arg(tool) : tr("%1 failed").arg(tool),
                                call.answerInWords()});
        passages.push_back({tr("It was given"), call.arguments});
    }
    if (!exchange.calls.empty() || !exchange.tools)
        return passages;
    passages.push_back(
        {tr("The server, speaking revision %1, calls itself").arg(ui::shown(exchange.revision)),
         exchange.serverName + " " + exchange.serverVersion});
    if (!exchange.instructions.empty())
        passages.push_back({tr("Its instructions to an agent"), exchange.instructions});
    return passages;
}

void CallView::show(const Report& report)
{
    const RunResult& run = report.result;
    if (m_order && report.exchange && report.exchange->endedAtDiscovery &&
        !std::exchange(m_order->request.mcp->skipDiscovery, true))
        return start(*m_order);

    m_runId = run.id;
    m_openEvidence->setEnabled(true);
    m_stages->finish(run.states);
    m_behaviour->feed().finish(m_hub.home(), run);
    m_answer->setPlaceholderText(report.unreadable ? ui::shownAsSentence(report.unreadable->text())
                                                   : tr("There is no answer."));
    m_answer->present(report.answer);
    m_exchange->present(report.exchange);
    const auto log = std::ranges::find(run.output, Stream::Stderr, &OutputDigest::stream);
    if (log != run.output.end() && log->size > 0)
        m_log->present(blobs::readerOf(m_hub.home().evidence()), log->sha256);
    else
        m_log->clear(tr("The server logged nothing."));
    const ui::Verdict verdict = ui::verdictOn(run);
    m_closingLine->tell(verdict.tone, verdict.heading, ui::worded(summaryOf(run)));
    emit reported(report);
    emit liveChanged();
}

void CallView::endWithoutResult(const ui::BrokenOff& run)
{
    endSession();
    m_stages->finishAs(run.ending);
    m_behaviour->feed().breakOff(run.toolMayHaveRun());
    m_answer->setPlaceholderText(tr("There is no answer."));
    m_closingLine->tell(run.tone, run.heading, ui::shownAsSentence(run.cause.text()));
    emit liveChanged();
}

} // namespace mayfly::inspector
