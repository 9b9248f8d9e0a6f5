#include "evidence-viewer/DossierTab.h"

#include "ui/Layouts.h"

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
    static_cast<QVBoxLayout*>(layout())->addWidget(ui::sharing(parts), 1);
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
