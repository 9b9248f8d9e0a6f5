#include "evidence-viewer/OutputTab.h"

#include "evidence-viewer/DossierFacts.h"
#include "ui/ArtifactBrowser.h"
#include "ui/Replay.h"
#include "ui/ReplayScreen.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>

namespace mayfly::viewer {
namespace {

/// More is only shown a page at a time.
constexpr int64_t largestScreenful = 16 * mib;

Result<std::array<std::string, 2>> readStreams(const Dossier& dossier)
{
    std::array<std::string, 2> streams;
    for (const OutputDigest& output : dossier.result.output) {
        std::string& bytes = streams.at(static_cast<size_t>(output.stream));
        TRY(dossier.stream(output.sha256, [&](std::string_view part) {
            bytes += part;
            return std::ssize(bytes) > largestScreenful ? refuse("it is longer than is on record") : Status();
        }));
    }
    return streams;
}

} // namespace

OutputTab::OutputTab()
    : m_choice(ui::make<QComboBox>("outputChoice", tr("Which output to show")))
    , m_views(new QStackedWidget)
{
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_remark->setAlignment(Qt::AlignCenter);
    m_news->makeDismissible();
    m_views->addWidget(m_remark);
    m_views->addWidget(m_bytes);
    auto* row = new QHBoxLayout(m_bar);
    row->setContentsMargins({});
    row->addWidget(m_choice);
    row->addWidget(m_save);
    row->addStretch();
    layout()->addWidget(m_bar);
    layout()->addWidget(m_news);
    share({{m_views, 1}});

    connect(m_choice, &QComboBox::currentIndexChanged, this, &OutputTab::showChoice);
    connect(m_save, &QPushButton::clicked, this, [this] {
        const ChainLink& stream = *chosenStream();
        ui::saveBlob(m_news, checkedReader(m_shown), {stream.name + ".txt", stream.size, stream.sha256});
    });
}

void OutputTab::fill(const SharedDossier& dossier)
{
    m_shown = dossier;
    const QSignalBlocker quiet(m_choice);
    m_choice->clear();
    int64_t bytes = 0;
    bool intact = true;
    for (int place = 0; place < std::ssize(dossier->chain); ++place) {
        const ChainLink& link = dossier->chain[place];
        if (link.kind != LinkKind::Output || (link.size == 0 && !link.problem))
            continue;
        m_choice->addItem(tr("%1, %2").arg(ui::shown(link.name), ui::shownSize(link.size)), place);
        bytes += link.size;
        intact = intact && !link.problem;
    }
    if (bytes > 0 && bytes <= largestScreenful && intact)
        m_choice->insertItem(0, tr("As it appeared"));
    const std::optional<QString> excuse = DossierFacts::excuse(*dossier, LinkKind::Output);
    m_choice->setCurrentIndex(excuse || m_choice->count() == 0 ? -1 : 0);
    m_bar->setVisible(m_choice->currentIndex() == 0);
    m_remark->setText(dossier->live                    ? tr("Output is recorded when the run ends.")
                      : dossier->result.output.empty() ? tr("There is no record of any output.")
                      : m_choice->count() == 0         ? tr("The tool printed nothing.")
                                                       : excuse.value_or(tr("Reading…")));
    showChoice();
}

const ChainLink* OutputTab::chosenStream() const
{
    const QVariant place = m_choice->currentData();
    return place.isValid() ? &m_shown->chain.at(place.toInt()) : nullptr;
}

void OutputTab::showChoice()
{
    m_reading.abandon();
    m_news->hide();
    m_bytes->clear();
    const ChainLink* stream = chosenStream();
    m_save->setVisible(stream && !stream->problem);
    m_views->setCurrentWidget(stream ? static_cast<QWidget*>(m_bytes) : m_remark);
    m_screen.reset();
    if (stream && stream->problem)
        m_news->tell(ui::Tone::Danger, tr("Unverified"), ui::shownAsSentence(*stream->problem));
    if (stream)
        m_bytes->present(readerFor(m_shown, *stream), stream->sha256);
    else if (m_choice->currentIndex() == 0)
        showAsItAppeared();
}

void OutputTab::showAsItAppeared()
{
    m_reading.start([dossier = m_shown] { return readStreams(*dossier); },
                    [this](Result<std::array<std::string, 2>> streams) {
                        if (!streams)
                            return m_news->tell(tr("Cannot be shown"), streams.error());
                        const std::vector<Moment> moments =
                            ui::Replay(m_shown->result, m_shown->recording).recording().moments;
                        auto screen = std::make_unique<ui::ReplayScreen>(moments, std::move(*streams));
                        screen->goTo(moments.size());
                        m_screen = std::move(screen);
                        m_views->setCurrentIndex(m_views->addWidget(m_screen.get()));
                    });
}

} // namespace mayfly::viewer
