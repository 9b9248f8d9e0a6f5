#include "evidence-viewer/DossierTab.h"

#include <QBoxLayout>
#include <QSplitter>

namespace mayfly::viewer {

DossierTab::DossierTab()
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
}

void DossierTab::setDossier(SharedDossier dossier)
{
    m_dossier = std::move(dossier);
    m_filled = false;
    if (isVisible())
        showEvent(nullptr);
}

void DossierTab::showEvent(QShowEvent*)
{
    if (m_dossier && !std::exchange(m_filled, true))
        fill(m_dossier);
}

void DossierTab::share(std::initializer_list<std::pair<QWidget*, int>> parts)
{
    m_parts = new QSplitter;
    m_parts->setChildrenCollapsible(false);
    for (const auto& [part, weight] : parts) {
        m_parts->addWidget(part);
        m_weights << weight * 1000;
    }
    m_parts->setSizes(m_weights);
    static_cast<QVBoxLayout*>(layout())->addWidget(m_parts, 1);
}

void DossierTab::resizeEvent(QResizeEvent*)
{
    const bool isNarrow = width() < fontMetrics().averageCharWidth() * 150;
    const Qt::Orientation wanted = isNarrow ? Qt::Vertical : Qt::Horizontal;
    if (m_parts && m_parts->orientation() != wanted) {
        m_parts->setOrientation(wanted);
        m_parts->setSizes(m_weights);
    }
}

BlobReader checkedReader(SharedDossier dossier)
{
    return [dossier = std::move(dossier)](const std::string& sha256, const ChunkSink& sink) {
        return dossier->stream(sha256, sink);
    };
}

BlobReader readerFor(SharedDossier dossier, const ChainLink& link)
{
    if (link.state != LinkState::Broken)
        return checkedReader(std::move(dossier));
    return [source = dossier->source](const std::string& sha256, const ChunkSink& sink) -> Status {
        return TRY(source->stream(sha256, sink)) == Holding::Present ? Status() : refuse("it is missing");
    };
}

} // namespace mayfly::viewer
