#pragma once

#include "api/ImageRequests.h"
#include "imaging/SecurityUpdates.h"
#include "ui/Banner.h"

class QLineEdit;
class QTreeWidget;

namespace mayfly::editor {

/// One image's facts beside its packages, with those that have a security update first.
class ImageDetails : public QWidget {
    Q_OBJECT

public:
    ImageDetails();

    /// `updates` is null until they have been asked for.
    void present(const api::ImageStatus& image, const std::vector<SecurityUpdate>* updates);

    QAction* const find = ui::makeAction(this, "findPackage", tr("Find a package"), QKeySequence::Find);

private:
    void listFacts(const api::ImageStatus& image);
    void listPackages(const ImageDescription& image, const std::vector<SecurityUpdate>* updates);
    void applyFilter();

    ui::Banner* m_caveat = new ui::Banner("imageCaveat");
    QTreeWidget* m_facts;
    QLineEdit* m_filter;
    QLabel* m_count = ui::plainLabel("packageCount", {}, ui::Emphasis::Muted);
    QTreeWidget* m_packages;
};

} // namespace mayfly::editor
