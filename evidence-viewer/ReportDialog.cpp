#include "evidence-viewer/ReportDialog.h"

#include "ui/FileChoice.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace mayfly::viewer {

ReportDialog::ReportDialog(QWidget* parent, report::Order order, ui::Banner& news)
    : FormDialog(
          parent, "reportDialog", tr("Report on %Ln Run(s)", nullptr, ui::asCount(order.ids.size())),
          tr("Each run is verified as it is written, and marked if it fails. A report is for reading: to "
             "prove what it says, export a bundle."),
          tr("Save…"))
    , m_order(std::move(order))
    , m_news(news)
    , m_formats(new QButtonGroup(this))
{
    using enum report::Format;
    for (const auto& [format, name, words] :
         {std::tuple(Html, "reportAsHtml", tr("A &web page, to print or attach to a ticket")),
          std::tuple(Csv, "reportAsCsv", tr("&CSV, for a spreadsheet")),
          std::tuple(JsonLines, "reportAsJsonLines", tr("&JSON Lines with each whole result, for a SIEM")),
          std::tuple(Aidefend, "reportAsAidefend", tr("JSON Lines with an &AIDEFEND record for each run"))}) {
        auto* choice = ui::make<QRadioButton>(name, ui::withoutMnemonic(words), words);
        choice->setChecked(format == m_order.format);
        m_formats->addButton(choice, static_cast<int>(format));
        addRow({}, choice);
    }
    addRow({}, m_progress);
    connect(this, &FormDialog::submitted, this, &ReportDialog::chooseFile);
}

void ReportDialog::chooseFile()
{
    m_order.format = static_cast<report::Format>(m_formats->checkedId());
    const std::string stem =
        m_order.ids.size() == 1 ? m_order.ids.front() : "runs-" + timestamp().substr(0, 10);
    ui::chooseNewFile(this, tr("Save Report"), ui::shown(stem + std::string(extensionOf(m_order.format))),
                      [this](const Path& file) { write(file); });
}

void ReportDialog::write(const Path& file)
{
    attempt(
        [this, order = m_order, file](const ui::Task::Link& link) {
            Deadline nextNews = 100ms;
            const auto progress = [&](const report::Tally& tally) {
                if (!nextNews.passed())
                    return;
                nextNews = 100ms;
                link.post([this, tally] {
                    m_progress->setText(tr("%L1 of %L2 written").arg(tally.runs).arg(m_order.ids.size()));
                });
            };
            auto saved = report::save(order, file, {progress, link.stopToken()});
            link.post([this] { m_progress->clear(); });
            return saved;
        },
        [this, file](const Result<report::Tally>& tally) { announce(file, *tally); });
}

void ReportDialog::announce(const Path& file, const report::Tally& tally)
{
    const QString place = tr("It is in %1").arg(ui::shown(file.native()));
    if (m_order.damage)
        return m_news.tell(ui::Tone::Caution,
                           tr("Report saved from damaged evidence, so runs may be missing"), place);
    if (tally.unverified == 0)
        return m_news.tell(ui::Tone::Good, tr("Report saved"), place);
    m_news.tell(
        ui::Tone::Caution,
        tr("Report saved, with %L1 of %L2 runs marked as unverified").arg(tally.unverified).arg(tally.runs),
        place);
}

} // namespace mayfly::viewer
