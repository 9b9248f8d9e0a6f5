#include "policy-editor/ImageList.h"

#include "ui/Controls.h"
#include "ui/Theme.h"

#include <QHeaderView>

namespace mayfly::editor {

ImageList::ImageList()
{
    setObjectName("imageList");
    setAccessibleName(tr("Images"));
    setHeaderLabels(
        {tr("Name"), tr("State"), tr("Digest"), tr("Signer"), tr("Age"), tr("Pinned by"), tr("Contents")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(columnCount() - 1, QHeaderView::Stretch);
    connect(this, &QTreeWidget::currentItemChanged, this, &ImageList::currentImageChanged);
}

void ImageList::present(std::vector<api::ImageStatus> images)
{
    const std::string before = current() ? current()->digest : std::string();
    {
        const QSignalBlocker quiet(this);
        clear();
        m_images = std::move(images);
        for (const api::ImageStatus& image : m_images) {
            QTreeWidgetItem* row = rowFor(image);
            addTopLevelItem(row);
            if (!currentItem() || image.digest == before)
                setCurrentItem(row);
        }
        turnTo(m_wanted);
    }
    emit currentImageChanged();
}

void ImageList::turnTo(const std::string& digest)
{
    const auto found = std::ranges::find(m_images, digest, &api::ImageStatus::digest);
    m_wanted = found == m_images.end() ? digest : std::string();
    if (found != m_images.end())
        setCurrentItem(topLevelItem(static_cast<int>(found - m_images.begin())));
}

const api::ImageStatus* ImageList::current() const
{
    return currentIndex().isValid() ? &m_images.at(currentIndex().row()) : nullptr;
}

QTreeWidgetItem* ImageList::rowFor(const api::ImageStatus& image) const
{
    std::vector<std::string> policies;
    std::ranges::transform(image.policies, std::back_inserter(policies), &api::PinningPolicy::name);
    const QString state = image.revoked      ? tr("Revoked")
                          : image.problem    ? tr("Unusable")
                          : policies.empty() ? tr("Unused")
                                             : tr("In use");
    const auto brief = [this](std::string_view text) {
        return fontMetrics().elidedText(ui::shown(text), Qt::ElideRight,
                                        fontMetrics().averageCharWidth() * 36);
    };
    auto* row = new QTreeWidgetItem(
        {brief(image.name()), state, ui::shown(image.digest.substr(7, 12)),
         brief(image.signerName.value_or("")), image.description ? ageOf(*image.description) : QString(),
         brief(joinFirst(policies, 3)),
         image.description ? ui::worded(image.description->contentsInWords()) : QString()});
    row->setIcon(1, image.problem      ? ui::theme::icon(ui::Tone::Danger)
                    : policies.empty() ? ui::theme::icon("pending", ui::Colour::Muted)
                                       : ui::theme::icon(ui::Tone::Good));
    return row;
}

QString ImageList::ageOf(const ImageDescription& image)
{
    const auto days = image.ageInDays();
    if (!days)
        return tr("Unknown");
    return *days == 0 ? tr("Today") : tr("%Ln day(s)", nullptr, ui::asCount(*days));
}

} // namespace mayfly::editor
