#include "evidence-viewer/RetentionDialog.h"

#include "base/Quantity.h"
#include "trust/KeyFolder.h"

#include <QLineEdit>

namespace mayfly::viewer {
namespace {

QString lossOf(const retention::Plan& plan)
{
    return RetentionDialog::tr("The output, artifacts and kept files of %Ln run(s) (%1) will be removed now.",
                               nullptr, ui::asCount(plan.runs.size()))
        .arg(ui::shownSize(plan.freedBytes()));
}

} // namespace

RetentionDialog::RetentionDialog(QWidget* parent, const ui::Hub& hub)
    : FormDialog(parent, "retentionDialog", tr("Retention"),
                 tr("Past either limit, the oldest runs lose their output, artifacts and kept files. Their "
                    "records and "
                    "digests stay, each expiry is logged, and runs on hold are exempt."),
                 tr("Save"))
    , m_engine(hub.engine())
    , m_age(addLine("maxAge", tr("Keep for")))
    , m_size(addLine("maxSize", tr("Keep at most")))
{
    m_age->setPlaceholderText(tr("No limit. For example: 90 days"));
    m_size->setPlaceholderText(tr("No limit. For example: 20 GiB"));
    addRow(tr("Kept now"), m_kept);
    addRow({}, m_effect);
    for (QLineEdit* limit : {m_age, m_size}) {
        // Until they show the current rule, saving would turn it off.
        limit->setReadOnly(true);
        connect(limit, &QLineEdit::textEdited, this, [this] { foreseeTyped({}); });
    }
    connect(this, &FormDialog::submitted, this, [this] {
        if (!m_age->isReadOnly())
            foreseeTyped([this](const retention::Outlook& outlook) { confirmAndSave(outlook); });
    });
    foresee(std::nullopt, [this](const retention::Outlook& outlook) {
        if (const auto age = outlook.rule.maxAgeSeconds)
            m_age->setText(ui::shown(durationInWords(Seconds(*age))));
        if (const auto size = outlook.rule.maxBytes)
            m_size->setText(ui::shown(exactSizeInWords(*size)));
        m_age->setReadOnly(false);
        m_size->setReadOnly(false);
    });
}

void RetentionDialog::foreseeTyped(std::function<void(const retention::Outlook&)> then)
{
    const auto rule = retention::Rule::parse(m_age->text().toStdString(), m_size->text().toStdString());
    m_foreseeing.abandon();
    if (rule)
        foresee(*rule, std::move(then));
    else
        m_effect->tell(tr("Not a limit"), rule.error());
}

void RetentionDialog::foresee(std::optional<retention::Rule> rule,
                              std::function<void(const retention::Outlook&)> then)
{
    m_foreseeing.start(
        [home = m_engine.home(), rule](const ui::Task::Link& link) -> Result<retention::Outlook> {
            return retention::outlook(home.evidence(), TRY(KeyFolder(home.keys()).publicKey(KeyRole::Log)),
                                      [&](const retention::Rule& current) { return rule.value_or(current); },
                                      {.stop = link.stopToken()});
        },
        [this, then = std::move(then)](const Result<retention::Outlook>& outlook) {
            if (!outlook)
                return m_effect->tell(tr("Cannot read the evidence"), outlook.error());
            present(*outlook);
            if (then)
                then(*outlook);
        });
}

void RetentionDialog::present(const retention::Outlook& outlook)
{
    const retention::Plan& plan = outlook.plan;
    const QString kept = ui::shownSize(plan.keptBytes);
    m_kept->setText(plan.heldRuns == 0
                        ? kept
                        : tr("%1, of which %2 is on hold for %Ln run(s)", nullptr, ui::asCount(plan.heldRuns))
                              .arg(kept, ui::shownSize(plan.heldBytes)));
    if (!plan.runs.empty())
        m_effect->tell(ui::Tone::Caution, tr("Due"), lossOf(plan));
    else if (outlook.rule.isOff())
        m_effect->tell(ui::Tone::Good, tr("Off"), tr("Everything is kept."));
    else
        m_effect->tell(ui::Tone::Good, tr("Nothing is due"), tr("No run is past these limits yet."));
}

void RetentionDialog::confirmAndSave(const retention::Outlook& outlook)
{
    if (outlook.plan.runs.empty())
        return save(outlook.rule);
    ui::confirm(this, tr("Remove evidence for good?"), lossOf(outlook.plan), tr("Remove"),
                [this, rule = outlook.rule] { save(rule); });
}

void RetentionDialog::save(const retention::Rule& rule)
{
    attempt(
        [engine = m_engine, rule]() -> Status {
            TRY(engine.call(api::SetRetention{rule}));
            const retention::Plan done = TRY(engine.call(api::ApplyRetention{}));
            if (!done.problems.empty())
                return refuse("the limits are saved, but some runs were left alone: {}",
                              joinFirst(done.problems, 2));
            return {};
        },
        [](const Status&) {});
}

void RetentionDialog::askToChangeHolds(QWidget* parent, const ui::Hub& hub,
                                       const std::vector<std::string>& runIds, bool held)
{
    const int count = ui::asCount(runIds.size());
    const QString title =
        held ? tr("Put %Ln run(s) on hold", nullptr, count) : tr("Take %Ln run(s) off hold", nullptr, count);
    const QString effect =
        held ? tr("A run on hold keeps its output, artifacts and kept files, whatever the retention limits.")
             : tr("A run that is past the retention limits loses its output, artifacts and kept files within "
                  "minutes.");
    auto* dialog = new FormDialog(parent, "holdDialog", title,
                                  effect + u' ' + tr("The log records who did this, and why."),
                                  held ? tr("Hold") : tr("Release"));
    QLineEdit* reason = dialog->addLine("holdReason", tr("Reason"));
    connect(dialog, &FormDialog::submitted, dialog, [dialog, reason, runIds, held, engine = hub.engine()] {
        dialog->attempt(
            [engine, change = retention::HoldChange{runIds, held,
                                                    reason->text().trimmed().toStdString()}]() -> Status {
                std::vector<std::string> refusals;
                std::ranges::transform(TRY(engine.call(api::ChangeHolds{change})),
                                       std::back_inserter(refusals), &Error::message);
                if (refusals.empty())
                    return {};
                return refuse("{}{}", joinFirst(refusals, 2),
                              refusals.size() < change.runIds.size() ? ". The others are done." : "");
            },
            [](const Status&) {});
    });
    dialog->open();
}

} // namespace mayfly::viewer
