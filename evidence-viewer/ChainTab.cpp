#include "evidence-viewer/ChainTab.h"

#include "trust/Jws.h"
#include "ui/ArtifactBrowser.h"
#include "ui/Facts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>

namespace mayfly::viewer {

ChainTab::ChainTab()
{
    m_caption->setMinimumWidth(1);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_caption, 1);
    heading->addWidget(m_copy);
    heading->addWidget(m_save);
    auto* raw = new QWidget;
    auto* column = new QVBoxLayout(raw);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(m_news);
    column->addWidget(m_bytes, 1);
    share({{m_tree, 1}, {raw, 1}});

    connect(m_tree, &QTreeWidget::currentItemChanged, this, &ChainTab::showPart);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(ui::shown(m_tree->currentPart().link->sha256)); });
    connect(m_save, &QPushButton::clicked, this, [this] {
        const ChainLink& link = *m_tree->currentPart().link;
        const BlobReader held = [bytes = link.bytes](const std::string&, const ChunkSink& sink) {
            return sink(bytes);
        };
        ui::saveBlob(
            m_news, link.bytes.empty() ? checkedReader(m_shown) : held,
            {link.canExpire() && !link.name.empty() ? link.name : link.title(), link.size, link.sha256});
    });
}

void ChainTab::fill(const SharedDossier& dossier)
{
    const SharedDossier stillInTheTree = std::exchange(m_shown, dossier);
    m_tree->present(dossier->chain);
}

void ChainTab::showPart()
{
    const auto [link, inPayload, range] = m_tree->currentPart();
    const bool hasDigest = link && !link->sha256.empty();
    m_news->hide();
    m_copy->setVisible(hasDigest);
    m_save->setVisible(link && link->state == LinkState::Verified);
    m_caption->clear();
    if (!link)
        return m_bytes->clear(tr("Choose a link to see its bytes."));

    const QString what = inPayload ? tr("Decoded payload") : tr("Raw bytes");
    m_caption->setText(!hasDigest || inPayload ? what
                       : link->position ? tr("%1, leaf hash %2").arg(what, ui::abbreviated(link->sha256))
                                        : tr("%1, SHA-256 %2").arg(what, ui::abbreviated(link->sha256)));
    if (link->problem)
        m_news->tell(ui::Tone::Danger, tr("Unverified"), ui::shownAsSentence(*link->problem));
    if (link->state == LinkState::Expired || link->state == LinkState::Withheld)
        m_bytes->clear(ChainTree::verdictOn(*link));
    else if (link->bytes.empty() && link->isBlob())
        m_bytes->present(readerFor(m_shown, *link), link->sha256);
    else
        m_bytes->present(inPayload ? jws::unverifiedPayload(link->bytes) : link->bytes, range);
}

} // namespace mayfly::viewer
