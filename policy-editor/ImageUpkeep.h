#pragma once

#include "imaging/SecurityUpdates.h"
#include "policy-editor/ErrandBar.h"
#include "policy-editor/ImageList.h"
#include "setup/Pinning.h"
#include "ui/Hub.h"

namespace mayfly::editor {

/// The commands on the current image.
class ImageUpkeep : public QObject {
    Q_OBJECT

public:
    ImageUpkeep(ui::Hub& hub, ErrandBar& errands, ImageList& list);

    void enableCommands();
    /// Null until they have been asked for.
    [[nodiscard]] const std::vector<SecurityUpdate>* updatesOf(const std::string& digest) const;

    QAction* const checkUpdates = ui::makeAction(this, "checkImageUpdates", tr("Check for security updates"));
    QAction* const rebuild = ui::makeAction(this, "rebuildImage", tr("Rebuild…"));
    QAction* const rollBack = ui::makeAction(this, "rollBackImage", tr("Roll back…"));
    QAction* const pin = ui::makeAction(this, "pinImage", tr("Pin policies…"));
    QAction* const exportImage = ui::makeAction(this, "exportImage", tr("Export…"));
    QAction* const saveSbom = ui::makeAction(this, "saveSbom", tr("Save the bill of materials…"));
    QAction* const copyDigest = ui::makeAction(this, "copyImageDigest", tr("Copy the digest"));
    QAction* const revoke = ui::makeAction(this, "revokeImage", tr("Revoke…"));
    QAction* const remove = ui::makeAction(this, "removeImage", tr("Remove…"));
    QAction* const prune = ui::makeAction(this, "pruneImages", tr("Remove all unused images…"));

signals:
    void updatesFound();

private:
    using Repinning = std::function<Result<Repinned>(const PrivateKey&, const Errand&)>;

    void findUpdates(const api::ImageStatus& image);
    void askToRebuild(const api::ImageStatus& image);
    void askToRollBack(const api::ImageStatus& image);
    void askToPin(const api::ImageStatus& image);
    void askToExport(const api::ImageStatus& image);
    void askToSaveSbom(const api::ImageStatus& image);
    void askToRevoke(const api::ImageStatus& image);
    void askToRemove(const api::ImageStatus& image);
    void askToPrune(const api::ImageStatus&);
    void removeUnused(const QString& question, const std::vector<api::ImageStatus>& images);
    void repin(const QString& title, const Repinning& work);
    static QString fateOfPolicies(const api::ImageStatus& image);

    ui::Hub& m_hub;
    ErrandBar& m_errands;
    ImageList& m_list;
    std::map<std::string, std::vector<SecurityUpdate>> m_updates;
};

} // namespace mayfly::editor
