#include "ui/LayerMenu.h"

namespace mayfly::ui {

LayerMenu::LayerMenu(Hub& hub, QWidget* parent)
    : QMenu(tr("Prepared Pac&kages"), parent)
{
    setObjectName("layers");
    const auto list = [this](const Result<std::vector<api::LayerStatus>>& layers) {
        clear();
        if (!layers)
            return addRemark(shownAsSentence(layers.error().message));
        if (layers->empty())
            addRemark(tr("None yet. `mayfly prepare` makes one from an npm or pip package."));
        for (const api::LayerStatus& layer : *layers) {
            // Of two with one title, only the digest tells which is meant.
            const bool hasTwin = std::ranges::count(*layers, layer.title(), &api::LayerStatus::title) > 1;
            const std::string name = hasTwin ? layer.digest : layer.title();
            const QString title = shown(hasTwin ? layer.title() + " " + shortDigest(layer.digest) : name);
            if (layer.problem)
                addRemark(tr("%1 cannot be used: %2").arg(title, worded(layer.problem->message)));
            else
                addAction(withoutMnemonic(title), this, [this, name] { emit chosen(name); });
        }
    };
    connect(this, &QMenu::aboutToShow, this, [this, &hub, list] {
        clear();
        addRemark(tr("Reading…"));
        m_reading.start([engine = hub.engine()] { return engine.call(api::ListLayers{}); }, list);
    });
}

} // namespace mayfly::ui
