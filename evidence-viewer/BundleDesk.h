#pragma once

#include "ui/Hub.h"
#include "ui/Job.h"

namespace mayfly::viewer {

class EvidencePage;

/// Hands the evidence page's runs over as a bundle, and puts a bundle's runs on the page.
class BundleDesk : public QObject {
    Q_OBJECT

public:
    BundleDesk(EvidencePage& page, ui::Hub& hub);

    void offerExport(const std::vector<std::string>& runIds);
    void exportKeys();

    void chooseBundle();
    /// Against the keys in that file or, without one, against the home's own if it has any.
    void open(const Path& file, const std::optional<Path>& keys = {});
    /// For the bundle that was opened last.
    void chooseKeys();

private:
    struct Opened;

    void writeBundle(const std::vector<std::string>& runIds, const Path& file);
    void present(const Path& file, const Opened& opened);

    EvidencePage& m_page;
    ui::Hub& m_hub;
    Path m_shown;
    ui::Job m_opening;
    ui::Job m_savingKeys;
};

} // namespace mayfly::viewer
