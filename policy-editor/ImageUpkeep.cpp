#include "policy-editor/ImageUpkeep.h"

#include "image/Sbom.h"
#include "policy-editor/Revoke.h"
#include "policy-editor/Unlock.h"
#include "ui/FileChoice.h"
#include "ui/MirrorChoice.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QListWidget>

namespace mayfly::editor {

ImageUpkeep::ImageUpkeep(ui::Hub& hub, ErrandBar& errands, ImageList& list)
    : m_hub(hub)
    , m_errands(errands)
    , m_list(list)
{
    const auto onCurrent = [this](QAction* action, void (ImageUpkeep::*act)(const api::ImageStatus&)) {
        connect(action, &QAction::triggered, this, [this, act] { (this->*act)(*m_list.current()); });
    };
    onCurrent(checkUpdates, &ImageUpkeep::findUpdates);
    onCurrent(rebuild, &ImageUpkeep::askToRebuild);
    onCurrent(rollBack, &ImageUpkeep::askToRollBack);
    onCurrent(pin, &ImageUpkeep::askToPin);
    onCurrent(exportImage, &ImageUpkeep::askToExport);
    onCurrent(saveSbom, &ImageUpkeep::askToSaveSbom);
    onCurrent(revoke, &ImageUpkeep::askToRevoke);
    onCurrent(remove, &ImageUpkeep::askToRemove);
    onCurrent(prune, &ImageUpkeep::askToPrune);
    connect(copyDigest, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(ui::shown(m_list.current()->digest)); });
}

void ImageUpkeep::enableCommands()
{
    const api::ImageStatus* image = m_errands.isBusy() ? nullptr : m_list.current();
    const auto unpinned = [](const api::ImageStatus& each) { return each.policies.empty(); };
    for (QAction* action : {checkUpdates, saveSbom})
        action->setEnabled(image && image->description);
    for (QAction* action : {pin, exportImage})
        action->setEnabled(image && !image->problem);
    rebuild->setEnabled(image && checkCanRebuild(*image));
    rollBack->setEnabled(image && rollbackTarget(m_list.images(), *image));
    remove->setEnabled(image && !image->hasUsablePolicy());
    prune->setEnabled(image && std::ranges::any_of(m_list.images(), unpinned));
    copyDigest->setEnabled(m_list.current() != nullptr);
    // It may be urgent, so it waits for no other work.
    revoke->setEnabled(m_list.current() && !m_list.current()->revoked);
}

const std::vector<SecurityUpdate>* ImageUpkeep::updatesOf(const std::string& digest) const
{
    return m_updates.contains(digest) ? &m_updates.at(digest) : nullptr;
}

void ImageUpkeep::findUpdates(const api::ImageStatus& image)
{
    m_errands.start(
        tr("Checking %1").arg(ui::shown(image.name())), tr("Not checked"),
        [image, mirrors = chosenMirrors(m_hub)](const Errand& errand) {
            return pendingSecurityUpdates(*image.description, mirrors, errand);
        },
        [this, image](const Result<std::vector<SecurityUpdate>>& updates) {
            const QString title = ui::shown(image.title());
            if (updates->empty())
                m_errands.news().tell(ui::Tone::Good, tr("Up to date"),
                                      tr("%1 has no security update pending.").arg(title));
            else
                m_errands.news().tell(ui::Tone::Caution, tr("Security updates: %L1").arg(updates->size()),
                                      (image.description->container ? tr("Import a newer %1 to take them in.")
                                                                    : tr("Rebuild %1 to take them in."))
                                          .arg(title));
            m_updates[image.digest] = *updates;
            emit updatesFound();
        });
}

QString ImageUpkeep::fateOfPolicies(const api::ImageStatus& image)
{
    const std::vector<std::string> moving = policiesToMove(image);
    QStringList sentences{moving.empty()
                              ? tr("No policy will be changed.")
                              : tr("These policies will be signed again, with only their image and version "
                                   "changed: %1.")
                                    .arg(ui::shown(joinFirst(moving, 20)))};
    for (const api::PinningPolicy& policy : image.policies) {
        if (const auto reason = policy.reasonToStay())
            sentences << tr("%1 stays as it is: %2.").arg(ui::shown(policy.name), ui::worded(*reason));
    }
    return sentences.join(u' ');
}

void ImageUpkeep::askToRebuild(const api::ImageStatus& image)
{
    const QString name = ui::shown(image.name());
    ui::confirm(&m_errands, tr("Rebuild %1?").arg(name),
                tr("It is built again from today's packages, which takes a minute or more. %1 The old image "
                   "stays, so that you can roll back.")
                    .arg(fateOfPolicies(image)),
                tr("Rebuild and sign"), [=, this] {
                    repin(tr("Rebuilding %1").arg(name),
                          [image, home = m_hub.home(), mirrors = chosenMirrors(m_hub)](const auto& key,
                                                                                       const auto& errand) {
                              return rebuildImage(home, image, mirrors, key, errand);
                          });
                });
}

void ImageUpkeep::askToRollBack(const api::ImageStatus& image)
{
    const std::string earlier = image.description->replaces.value_or("");
    ui::confirm(&m_errands, tr("Roll back to %1?").arg(ui::shown(shortDigest(earlier))),
                tr("It lacks whatever updates the rebuild took in. %1").arg(fateOfPolicies(image)),
                tr("Roll back and sign"), [=, this] {
                    repin(tr("Rolling back"), [=, home = m_hub.home()](const auto& key, const auto& errand) {
                        return pinPolicies(home, policiesToMove(image), earlier, key, errand);
                    });
                });
}

void ImageUpkeep::askToPin(const api::ImageStatus& image)
{
    auto* dialog = new ui::FormDialog(
        &m_errands, "pinPolicies", tr("Pin policies to %1").arg(ui::shown(image.name())),
        tr("Each one that you choose is signed again, with only its image and version changed. %1")
            .arg(ui::worded(image.description->shortcomings())),
        tr("Pin and sign"));
    auto* choices = ui::make<QListWidget>("policiesToPin", tr("Policies"));
    for (const api::ImageStatus& other : m_list.images()) {
        for (const std::string& name :
             other.digest == image.digest ? std::vector<std::string>() : policiesToMove(other)) {
            auto* choice = new QListWidgetItem(
                tr("%1, now on %2").arg(ui::shown(name), ui::shown(other.title())), choices);
            choice->setData(Qt::UserRole, ui::shown(name));
            choice->setCheckState(Qt::Unchecked);
        }
    }
    dialog->addRow({}, choices);
    connect(dialog, &ui::FormDialog::submitted, this, [=, this] {
        std::vector<std::string> names;
        for (int row = 0; row < choices->count(); ++row) {
            if (choices->item(row)->checkState() == Qt::Checked)
                names.push_back(choices->item(row)->data(Qt::UserRole).toString().toStdString());
        }
        if (names.empty())
            return dialog->complain(Error{tr("Choose at least one policy.").toStdString()});
        dialog->accept();
        repin(tr("Pinning"), [=, home = m_hub.home()](const auto& key, const auto& errand) {
            return pinPolicies(home, names, image.digest, key, errand);
        });
    });
    dialog->open();
}

void ImageUpkeep::repin(const QString& title, const Repinning& work)
{
    withAuthoringKey(&m_errands, m_hub.home(), tr("New versions of the policies will be signed."),
                     [=, this](const PrivateKey& key) {
                         m_errands.start(
                             title, tr("Not done"), [=](const Errand& errand) { return work(key, errand); },
                             [this](const Result<Repinned>& repinned) {
                                 std::vector<std::string> policies;
                                 for (const PolicyRef& policy : repinned->policies)
                                     policies.push_back(fmt::format("{} v{}", policy.name, policy.version));
                                 m_list.turnTo(repinned->image);
                                 m_errands.news().tell(ui::Tone::Good, tr("Done"),
                                                       policies.empty()
                                                           ? tr("No policy had to move.")
                                                           : tr("Pinned to %1: %2.")
                                                                 .arg(ui::shown(shortDigest(repinned->image)),
                                                                      ui::shown(joinFirst(policies, 20))));
                             });
                     });
}

void ImageUpkeep::askToExport(const api::ImageStatus& image)
{
    ui::chooseNewFile(&m_errands, tr("Export the image"), ui::shown(image.name() + ".mayfly.tar"),
                      [=, this](const Path& file) {
                          m_errands.start(
                              tr("Exporting"), tr("Not exported"),
                              [=, home = m_hub.home()](const Errand& errand) {
                                  return mayfly::exportImage(home, image.digest, file, errand);
                              },
                              [=, this](const Status&) {
                                  m_errands.news().tell(
                                      ui::Tone::Good, tr("Exported"),
                                      tr("Its receiver needs the signer's fingerprint, by another way: %1")
                                          .arg(ui::shown(image.signer.value_or(""))));
                              });
                      });
}

void ImageUpkeep::askToSaveSbom(const api::ImageStatus& image)
{
    ui::chooseNewFile(&m_errands, tr("Save the bill of materials"), ui::shown(image.name() + ".cdx.json"),
                      [=, this](const Path& file) {
                          m_errands.start(
                              tr("Saving"), tr("Not saved"),
                              [=](const Errand&) {
                                  return replaceFile(file, sbomOf(image.digest, *image.description) + "\n");
                              },
                              [=, this](const Status&) {
                                  m_errands.news().tell(
                                      ui::Tone::Good, tr("Saved"),
                                      tr("%1 is in CycloneDX 1.6.").arg(ui::shown(file.native())));
                              });
                      });
}

void ImageUpkeep::askToRevoke(const api::ImageStatus& image)
{
    askAndRevoke(&m_errands, m_hub, Revocable::Image, image.digest,
                 tr("the image %1").arg(ui::shown(image.title())));
}

void ImageUpkeep::askToRemove(const api::ImageStatus& image)
{
    // Revoked policies keep an image from being pruned, but not from this. The engine has the last word.
    api::ImageStatus chosen = image;
    chosen.policies.clear();
    removeUnused(tr("Remove this image?"), {chosen});
}

void ImageUpkeep::askToPrune(const api::ImageStatus&)
{
    removeUnused(tr("Remove all unused images?"), m_list.images());
}

void ImageUpkeep::removeUnused(const QString& question, const std::vector<api::ImageStatus>& images)
{
    std::vector<std::string> titles;
    for (const api::ImageStatus& image : images) {
        if (image.policies.empty())
            titles.push_back(image.title());
    }
    ui::confirm(
        &m_errands, question,
        tr("No usable policy pins %1. Old evidence still verifies afterwards, but nothing can be rolled back "
           "to a "
           "removed image.")
            .arg(ui::shown(joinFirst(titles, 10))),
        tr("Remove"), [=, this] {
            m_errands.start(
                tr("Removing"), tr("Not removed"),
                [=, home = m_hub.home()](const Errand&) { return Result<Pruned>(pruneImages(home, images)); },
                [this](const Result<Pruned>& pruned) {
                    if (!pruned->kept.empty())
                        return m_errands.news().tell(tr("Not removed"), pruned->kept.front());
                    m_errands.news().tell(ui::Tone::Good, tr("Removed"),
                                          tr("%1 is free again.").arg(ui::shownSize(pruned->bytes)));
                });
        });
}

} // namespace mayfly::editor
