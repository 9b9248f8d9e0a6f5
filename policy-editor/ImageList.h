#pragma once

#include "api/ImageRequests.h"

#include <QTreeWidget>

namespace mayfly::editor {

/// A home's images, one of which is current.
class ImageList : public QTreeWidget {
    Q_OBJECT

public:
    ImageList();

    /// The current image stays so, if it is still there.
    void present(std::vector<api::ImageStatus> images);
    /// Now, or as soon as it is listed.
    void turnTo(const std::string& digest);

    [[nodiscard]] const std::vector<api::ImageStatus>& images() const { return m_images; }
    /// Null if there is none.
    [[nodiscard]] const api::ImageStatus* current() const;

signals:
    void currentImageChanged();

private:
    [[nodiscard]] QTreeWidgetItem* rowFor(const api::ImageStatus& image) const;
    static QString ageOf(const ImageDescription& image);

    std::vector<api::ImageStatus> m_images;
    std::string m_wanted;
};

} // namespace mayfly::editor
