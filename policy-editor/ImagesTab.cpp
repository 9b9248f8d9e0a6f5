#include "policy-editor/ImagesTab.h"

#include "base/Json.h"
#include "ui/Placard.h"

#include <QMenu>
#include <QSplitter>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace mayfly::editor {
namespace {

QPushButton* menuButton(const char* name, const QString& text, const QList<QAction*>& actions)
{
    QPushButton* button = ui::plainButton(name, text);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    return button;
}

} // namespace

ImagesTab::ImagesTab(ui::Hub& hub)
    : m_hub(hub)
    , m_intake(hub, *m_errands, *m_list)
    , m_upkeep(hub, *m_errands, *m_list)
    , m_views(new QStackedLayout)
    , m_browser(makeBrowser())
{
    setObjectName("imagesTab");
    const QIcon icon = ui::theme::icon("layers", ui::Colour::Muted);
    auto* empty = new ui::Placard(icon, tr("No image is installed"),
                                  tr("An image is the system that a tool runs on. Build one from Debian's "
                                     "packages, or import one that a colleague exported."));
    empty->addButtons({ui::primaryButtonFor(m_intake.build), ui::buttonFor(m_intake.importFile)});
    m_empty = empty;

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 0);
    column->addLayout(makeToolbar());
    column->addWidget(m_errands);
    column->addLayout(m_views, 1);
    m_views->addWidget(
        new ui::Placard(icon, tr("Checking the images"), tr("Each file is compared with what was signed.")));
    m_views->addWidget(m_browser);
    m_views->addWidget(m_empty);

    connect(&hub, &ui::Hub::logGrew, this, &ImagesTab::reload);
    connect(m_errands, &ErrandBar::busyChanged, this, &ImagesTab::enableCommands);
    connect(m_errands, &ErrandBar::busyChanged, this, &ImagesTab::reload);
    connect(m_list, &ImageList::currentImageChanged, this, &ImagesTab::showCurrent);
    connect(&m_upkeep, &ImageUpkeep::updatesFound, this, &ImagesTab::showCurrent);
    enableCommands();
}

QLayout* ImagesTab::makeToolbar()
{
    auto* row = new QHBoxLayout;
    row->addWidget(ui::buttonFor(m_intake.build));
    row->addWidget(menuButton("importImage", tr("Import"), {m_intake.importFile, m_intake.importFolder}));
    row->addStretch();
    for (QAction* action : {m_upkeep.checkUpdates, m_upkeep.rebuild, m_upkeep.rollBack, m_upkeep.pin})
        row->addWidget(ui::buttonFor(action));
    row->addWidget(menuButton("moreForImage", tr("More"),
                              {m_upkeep.exportImage, m_upkeep.saveSbom, m_upkeep.copyDigest, m_upkeep.revoke,
                               m_upkeep.remove, m_upkeep.prune}));
    return row;
}

QWidget* ImagesTab::makeBrowser()
{
    auto* splitter = ui::make<QSplitter>("imagesSplitter", tr("Images and details"), Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_list);
    splitter->addWidget(m_details);
    splitter->setSizes({300, 700});
    m_hub.remember(splitter);
    return splitter;
}

ui::Page::Commands ImagesTab::commands() const
{
    return {{m_intake.build, m_intake.importFile, m_intake.importFolder, m_intake.chooseMirrors},
            {m_upkeep.checkUpdates, m_upkeep.rebuild, m_upkeep.rollBack, m_upkeep.pin, m_errands->cancel},
            {m_upkeep.exportImage, m_upkeep.saveSbom, m_upkeep.copyDigest, m_details->find},
            {m_upkeep.revoke, m_upkeep.remove, m_upkeep.prune}};
}

QString ImagesTab::workInProgress() const
{
    return m_errands->isBusy() ? tr("%1: this will be cancelled.").arg(m_errands->title()) : QString();
}

void ImagesTab::showEvent(QShowEvent*)
{
    reload();
}

void ImagesTab::reload()
{
    m_changedWhileListing = m_listing.isBusy();
    if (!isVisible() || m_changedWhileListing)
        return;
    m_listing.start([engine = m_hub.engine()] { return engine.call(api::ListImages{}); },
                    [this](Result<std::vector<api::ImageStatus>> images) {
                        if (!images) {
                            m_errands->news().tell(tr("The images cannot be listed"), images.error());
                        } else if (std::string listed = json::encode(*images); listed != m_listed) {
                            m_listed = std::move(listed);
                            m_views->setCurrentWidget(images->empty() ? m_empty : m_browser);
                            m_list->present(std::move(*images));
                        }
                        if (m_changedWhileListing)
                            reload();
                    });
}

void ImagesTab::showCurrent()
{
    if (const api::ImageStatus* image = m_list->current())
        m_details->present(*image, m_upkeep.updatesOf(image->digest));
    enableCommands();
}

void ImagesTab::enableCommands()
{
    for (QAction* action : {m_intake.build, m_intake.importFile, m_intake.importFolder})
        action->setEnabled(!m_errands->isBusy());
    m_upkeep.enableCommands();
}

} // namespace mayfly::editor
